import "./fields.css";
import { client } from "../net/client";
import { useMe } from "../net/hooks";
import { t } from "../text/text";
import { Button, Form } from "./Button";
import { openDialog } from "./Dialog";
import { toast } from "./toast";

export async function saveName(name: string) {
  await client.rename(name);
  if (client.me.name_locked) toast(t("name.locked"));
}

/** The player's name, selected so that typing replaces it. In a form it gives the field "name". */
export function NameInput({ autofocus }: { autofocus?: boolean }) {
  const name = useMe()?.name;
  return (
    <input
      key={name}
      name="name"
      aria-label={t("name")}
      data-input="name"
      defaultValue={name}
      required
      autofocus={autofocus}
      autocomplete="nickname"
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}

type Props = { label: string; action?: string; onNamed?: () => unknown; autofocus?: boolean };

export const NameForm = ({ label, action = "save-name", onNamed, autofocus }: Props) => (
  <Form class="inline" onSubmit={(data) => saveName(String(data.get("name"))).then(onNamed)}>
    <NameInput autofocus={autofocus} />
    <Button look="primary" action={action}>
      {label}
    </Button>
  </Form>
);

/** Resolves with false if the dialog was closed with no name given. */
export async function askName() {
  await client.whenOnline();
  const { named } = client.me;
  const answer = await openDialog<boolean>(t("name"), (close) => (
    <>
      {!named && <p class="muted">{t("name.why")}</p>}
      <NameForm label={t(named ? "save" : "resume")} onNamed={() => close(true)} autofocus />
    </>
  ));
  return answer === true;
}

/** Asks for a name, unless the player has chosen one before. Until then they have one that was made up. */
export const ensureName = async () => client.me.named || askName();
