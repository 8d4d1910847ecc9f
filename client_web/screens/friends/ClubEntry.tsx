import { Entry } from "../../components/Entries";
import { gameName } from "../../games/catalogue";
import type { MyClub } from "../../generated/protocol";
import { joined, t } from "../../text/text";

/** A club, with how its deal for today stands. */
export function ClubEntry({ club: { club, name, today, you, played, members } }: { club: MyClub }) {
  const toPlay = today.counts && (!you || you.status === "waiting" || you.status === "playing");
  const day = today.counts ? t("clubs.played", { played, members }) : t("clubs.dayOff");
  return (
    <Entry
      href={`/c/${club}`}
      game={today.game}
      title={<bdi>{name}</bdi>}
      details={[joined(gameName(today.game), day)]}
      end={toPlay && <span class="chip">{t(you?.status === "playing" ? "resume" : "play")}</span>}
    />
  );
}
