import { Button } from "../../components/Button";
import { confirm, openDialog } from "../../components/Dialog";
import { Icon } from "../../components/Icon";
import { copy } from "../../components/Share";
import { client } from "../../net/client";
import { t } from "../../text/text";

/** Makes a recovery code and shows it, for the only time: the server keeps just its hash. */
export async function makeRecoveryCode(replacing: boolean) {
  if (replacing && !(await confirm(t("recovery.new"), t("recovery.voids"), t("recovery.new")))) return;
  const { code } = await client.request("recovery");
  const text = t("recovery.file", { name: client.me.name, site: location.origin, code });
  const body = () => (
    <>
      <p>{t("recovery.how")}</p>
      <code class="secret">{code}</code>
      <div class="actions">
        <a
          class="button"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
          download="same-deal-recovery.txt"
        >
          <Icon name="download" />
          {t("save")}
        </a>
        <Button look="primary" icon="copy" onClick={() => copy(code)}>
          {t("recovery.copy")}
        </Button>
      </div>
    </>
  );
  await openDialog(t("recovery"), body, { sticky: true });
}
