import { Button } from "../../components/Button";
import { confirm, openDialog } from "../../components/Dialog";
import { Menu } from "../../components/Menu";
import { Section } from "../../components/Page";
import { PlayerName } from "../../components/Player";
import { Share } from "../../components/Share";
import { toast } from "../../components/toast";
import { useRedraw } from "../../lib/hooks";
import { remember } from "../../lib/storage";
import { client } from "../../net/client";
import { forgetPlayer, type KeptPlayer, keptPlayers } from "../../net/players";
import { t } from "../../text/text";
import { forgetKeptGames } from "../play/kept";
import { sendKeptMoves } from "../play/start";
import { makeRecoveryCode } from "./recovery";
import { addPlayer, showSignIn, switchTo } from "./sign-in";
import { leave } from "./switching";

/** The code travels in the address's fragment, which a browser never sends to any server. */
async function pair() {
  const { code } = await client.request("pair");
  const body = () => (
    <>
      <p>{t("pair.how")}</p>
      <code class="secret">{code}</code>
      <Share path={`/#pair=${encodeURIComponent(code)}`} />
    </>
  );
  await openDialog(t("pair"), body, { sticky: true });
}

async function signOut(hasRecovery: boolean) {
  const answer = await openDialog<"code" | "out">(t("signOut"), (close) => (
    <>
      <p>{t(hasRecovery ? "signOut.means" : "signOut.noCode")}</p>
      <div class="actions">
        <Button look={hasRecovery ? "primary" : "danger"} data-confirm onClick={() => close("out")}>
          {t("signOut")}
        </Button>
        {!hasRecovery && (
          <Button look="primary" action="recovery-first" autofocus onClick={() => close("code")}>
            {t("recovery.get")}
          </Button>
        )}
      </div>
    </>
  ));
  if (answer === "code") return makeRecoveryCode(false).then((): Promise<void> => signOut(true));
  if (!answer) return;
  if (!(await sendKeptMoves())) return toast(t("signOut.unsent"));
  const { token, player } = client.me;
  await client.request("sign_out");
  forgetKeptGames(player);
  await leave(token);
}

async function signOutElsewhere() {
  if (!(await confirm(t("signOut.others"), t("signOut.others.means"), t("signOut")))) return;
  await client.request("sign_out", { others: true });
  toast(t("signOut.others.done"));
}

async function deleteMe() {
  if (!(await confirm(t("delete"), t("delete.means"), t("delete.yes")))) return;
  const { token, player } = client.me;
  await client.request("delete_me");
  forgetKeptGames(player);
  remember("commitments", null);
  await leave(token);
}

/** Who shares this device. */
export function Players() {
  const redraw = useRedraw();
  const people = keptPlayers().map((kept) => ({ ...kept, player: kept.player ?? "", name: kept.name ?? "" }));

  async function forget({ token }: KeptPlayer) {
    if (await confirm(t("remove"), t("players.forget.means"), t("remove"))) forgetPlayer(token);
    redraw();
  }

  return (
    <Section title={t("players.here")}>
      <ul class="device-players">
        {people.map((person) => (
          <li key={person.token} data-player={person.player}>
            <PlayerName person={person} among={people} />
            {person.player !== client.me.player && (
              <Button look="small" action="switch" onClick={() => switchTo(person)}>
                {t("signIn.yes")}
              </Button>
            )}
            {person.unknown_at && (
              <p class="spread muted">
                {t("players.unknown")}
                <Button look="quiet small" action="forget" onClick={() => forget(person)}>
                  {t("remove")}
                </Button>
              </p>
            )}
          </li>
        ))}
      </ul>
      <div class="actions">
        <Button look="small" icon="plus" action="add-player" onClick={addPlayer}>
          {t("players.add")}
        </Button>
        <Button look="small" icon="key" action="sign-in" onClick={showSignIn}>
          {t("signIn")}
        </Button>
        <Button
          look="quiet small"
          icon="exit"
          action="sign-out"
          onClick={async () =>
            signOut((await client.request("profile", { limit: 0, unfinished_limit: 0 })).has_recovery)
          }
        >
          {t("signOut")}
        </Button>
      </div>
    </Section>
  );
}

/** Keeping a player, carrying one to another device, and deleting one. */
export function Devices({ hasRecovery, onChange }: { hasRecovery: boolean; onChange: () => void }) {
  const recover = () => makeRecoveryCode(hasRecovery).then(onChange);
  const rare = (
    <Menu
      label={t("devices.more")}
      items={[
        hasRecovery && { label: t("recovery.new"), icon: "key", action: "recovery", onClick: recover },
        {
          label: t("signOut.others"),
          icon: "exit",
          action: "sign-out-others",
          onClick: () => signOutElsewhere().then(onChange),
        },
        { label: t("delete"), icon: "trash", action: "delete", onClick: deleteMe, danger: true },
      ]}
    />
  );
  return (
    <Section title={t("devices")} aside={rare}>
      <p class="muted">{t(hasRecovery ? "devices.safe" : "devices.about")}</p>
      <div class="actions">
        {!hasRecovery && (
          <Button look="small primary" action="recovery" onClick={recover}>
            {t("recovery.get")}
          </Button>
        )}
        <Button look="small" icon="phone" action="pair" onClick={pair}>
          {t("pair")}
        </Button>
      </div>
    </Section>
  );
}
