import "./identity.css";
import { Button, Form } from "../../components/Button";
import { confirm, Dialog, openDialog, openOverlay } from "../../components/Dialog";
import { CodeInput } from "../../components/fields";
import { nameText } from "../../components/Player";
import { toast } from "../../components/toast";
import type { Welcome } from "../../generated/protocol";
import { cleanCode } from "../../lib/codes";
import { client, Refusal } from "../../net/client";
import { usePush } from "../../net/hooks";
import { type KeptPlayer, keptPlayers, storedToken } from "../../net/players";
import { type Credentials, tryCredentials } from "../../net/sign-in";
import { madeUpName } from "../../text/names";
import { t } from "../../text/text";
import { become } from "./switching";

export { makeRecoveryCode } from "./recovery";

const PAIRING_LENGTH = 12;
const RECOVERY_LENGTH = 20;

const PassphraseForm = ({ onGiven }: { onGiven: (passphrase: string) => unknown }) => (
  <>
    <p>{t("passphrase.why")}</p>
    <Form class="inline" onSubmit={(data) => onGiven(String(data.get("passphrase")))}>
      <CodeInput
        label={t("passphrase")}
        name="passphrase"
        autofocus
        autocapitalize="none"
        data-input="passphrase"
      />
      <Button look="primary">{t("resume")}</Button>
    </Form>
  </>
);

/** The welcome that credentials get, with the passphrase if the server asks for it. Nothing if that is not given. */
async function welcomeFor(credentials: Credentials) {
  try {
    return await tryCredentials(credentials);
  } catch (refusal) {
    if (!(refusal instanceof Refusal) || refusal.reason !== "passphrase") throw refusal;
    return openDialog<Welcome>(t("passphrase.title"), (close) => (
      <PassphraseForm onGiven={(passphrase) => tryCredentials({ ...credentials, passphrase }).then(close)} />
    ));
  }
}

async function switchBy(credentials: Credentials, ask = false) {
  const me = await welcomeFor(credentials);
  if (!me) return false;
  const name = nameText(me);
  if (ask && !(await confirm(t("signIn.switch"), t("signIn.replace", { name }), t("signIn.yes"))))
    return false;
  await become(me);
  toast(t("signIn.done", { name }));
  return true;
}

export const switchTo = ({ token }: KeptPlayer) => switchBy({ token });

/** By a pairing code or a recovery code. `ask` is for a link, which must not silently take over a browser. */
export async function signInByCode(typed: string, ask = false) {
  const code = cleanCode(typed.split("#pair=").pop() ?? "");
  if (code.length === PAIRING_LENGTH) return switchBy({ pair: code }, ask);
  if (code.length === RECOVERY_LENGTH) return switchBy({ recovery: code }, ask);
  toast(t("signIn.length", { typed: code.length }));
  return false;
}

export const showSignIn = () =>
  openDialog(t("signIn"), (close) => (
    <>
      <p class="muted">{t("signIn.how")}</p>
      <Form
        class="inline"
        onSubmit={async (data) => (await signInByCode(String(data.get("secret")))) && close()}
      >
        <CodeInput label={t("signIn.code")} name="secret" autofocus data-input="secret" />
        <Button look="primary">{t("resume")}</Button>
      </Form>
    </>
  ));

export const addPlayer = () =>
  openDialog(t("players.add"), (close) => (
    <>
      <p class="muted">{t("players.add.about")}</p>
      <Form
        class="inline"
        onSubmit={async (data) =>
          (await switchBy({ new_player: true, name: String(data.get("name")) })) && close()
        }
      >
        <input
          name="name"
          aria-label={t("name")}
          data-input="name"
          defaultValue={madeUpName()}
          required
          autofocus
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button look="primary" action="save-name">
          {t("resume")}
        </Button>
      </Form>
    </>
  ));

function SignedOut({ why, onBack }: { why: Refusal; onBack: () => void }) {
  usePush("online", onBack);
  const state = why.reason === "passphrase" ? "passphrase" : why.reason === "banned" ? "banned" : "gone";
  const others = keptPlayers().filter(({ token, unknown_at }) => token !== storedToken() && !unknown_at);

  /** With no token it is a new player's, unless the cookie has one. */
  async function givePassphrase(passphrase: string) {
    const me = await tryCredentials({ token: storedToken(), passphrase }).catch((refusal) => {
      if (refusal.code !== "unknown_token") throw refusal;
      return tryCredentials({ new_player: true, passphrase });
    });
    await become(me);
  }

  return (
    <Dialog title={t(`${state}.title`)}>
      {state === "passphrase" ? <PassphraseForm onGiven={givePassphrase} /> : <p>{t(`${state}.means`)}</p>}
      {state !== "passphrase" &&
        others.map((kept) => (
          <Button key={kept.token} onClick={() => switchTo(kept)}>
            {t("players.playAs", { name: kept.name ?? "" })}
          </Button>
        ))}
      {state === "gone" && (
        <Button look="primary" action="start-again" onClick={() => location.assign("/")}>
          {t("gone.again")}
        </Button>
      )}
      <Button look="quiet small" action="sign-in" onClick={showSignIn}>
        {t("signIn")}
      </Button>
    </Dialog>
  );
}

let closeSignedOut: (() => void) | undefined;

/** Stays up until there is a player: by the server's passphrase, by a code, or from another tab. */
export function showSignedOut() {
  const why = client.signedOut;
  closeSignedOut?.();
  if (!why) return;
  openOverlay((close) => {
    closeSignedOut = close;
    return <SignedOut why={why} onBack={close} />;
  });
}
