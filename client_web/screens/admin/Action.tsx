import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Button, Form } from "../../components/Button";
import { confirm, openDialog } from "../../components/Dialog";
import { Field } from "../../components/fields";
import { toast } from "../../components/toast";
import { client } from "../../net/client";
import type { Fields } from "../../net/socket";
import { t } from "../../text/text";
import { session } from "./session";

/** `count` rises with each action, so that every list on the page reads itself again. */
export const Actions = createContext({ count: 0, done() {} });

type Props = Pick<Fields<"admin_act">, "player" | "room" | "club" | "series" | "team"> & {
  action: "rename" | "ban" | "banAndStrike" | "unban" | "strike" | "close" | "dismiss";
  /** What it acts on, in words, for the dialog's title. */
  subject: string;
};

/** A button for one of the operator's actions. It asks first if the action does harm. */
export function Action({ action, subject, ...target }: Props) {
  const { done } = useContext(Actions);
  const label = t(`admin.${action}`);
  const title = `${label}: ${subject}`;
  const harmless = action === "rename" || action === "unban" || action === "dismiss";

  async function act(name?: string) {
    const what = action === "banAndStrike" ? { action: "ban" as const, strike: true } : { action };
    await client.request("admin_act", { session: session(), ...what, ...target, name });
    toast(t("admin.done"));
    done();
  }

  const askForName = () =>
    openDialog(title, (close) => (
      <Form class="stack" onSubmit={(form) => act(String(form.get("name"))).then(() => close())}>
        <p>{t("admin.rename.means")}</p>
        <Field label={t("admin.rename.to")}>
          <input name="name" required autofocus autocomplete="off" />
        </Field>
        <Button look="primary" data-confirm>
          {label}
        </Button>
      </Form>
    ));

  async function press() {
    if (action === "rename") await askForName();
    else if (harmless || (await confirm(title, t(`admin.${action}.means`), label))) await act();
  }

  return (
    <Button look={harmless ? "small" : "small danger"} action={action} onClick={press}>
      {label}
    </Button>
  );
}
