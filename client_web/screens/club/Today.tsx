import { Button } from "../../components/Button";
import { ensureName } from "../../components/Name";
import { Avatar, nameText } from "../../components/Player";
import type { ClubFrame } from "../../generated/protocol";
import { link } from "../../net/link";
import { formatDay, formatMoment } from "../../text/dates";
import { joined, t } from "../../text/text";
import { rankingText } from "../results/words";
import { startChallenge } from "../room/create";

const FACES = 8;

type Props = { club: ClubFrame; isMember: boolean; onJoined: () => void };

function NextStep({ club: { club, today, board, room, barred, closed }, isMember, onJoined }: Props) {
  async function join() {
    await link.request("join_club", { club });
    await ensureName();
    onJoined();
  }
  async function play() {
    await ensureName();
    await startChallenge((await link.ask("daily", { club })).room);
  }

  if (!isMember && (barred || closed)) return <b>{t(barred ? "club.barred" : "club.isClosed")}</b>;
  if (!isMember)
    return (
      <Button look="gold large" action="join-club" onClick={join}>
        {t("club.join")}
      </Button>
    );
  if (!today.counts) return null;
  const own = board.find(({ player }) => player === link.player);
  if (!own || own.status === "waiting")
    return (
      <Button look="gold large" icon="play" action="start" onClick={play}>
        {t("club.play")}
      </Button>
    );
  if (own.status === "playing")
    return (
      <Button look="gold large" icon="play" href={`/r/${room}`}>
        {t("resume")}
      </Button>
    );
  const counted = board.filter(({ rank }) => rank).length;
  return (
    <Button look="large" href={`/r/${room}`}>
      {own.rank
        ? joined(t("rank.of", { rank: own.rank, total: counted }), rankingText(own, "score"))
        : t("club.noPoints")}
    </Button>
  );
}

/** Today's deal, and who has played it. */
export function Today(props: Props) {
  const { today, board, members } = props.club;
  const played = board.filter(({ status }) => status !== "waiting");
  const next =
    today.next_date && formatDay(today.next_date, { weekday: "long", day: "numeric", month: "long" });
  const present = members.filter(({ player }) => played.some((row) => row.player === player));
  return (
    <div class="club-today">
      <NextStep {...props} />
      {today.counts ? (
        <div>
          {played.length > 0 && (
            <p class="faces" title={played.map((row) => nameText(row, played)).join(", ")}>
              {played.slice(0, FACES).map((row) => (
                <Avatar key={row.player} person={row} />
              ))}
            </p>
          )}
          <p>
            {present.length
              ? t("club.played", { count: present.length, total: members.length })
              : t("club.played.none")}
          </p>
          <small class="muted">{t("club.closes", { time: formatMoment(today.ends_at) })}</small>
        </div>
      ) : (
        <p>{next ? t("club.dayOff", { day: next }) : t("club.seasonOver")}</p>
      )}
    </div>
  );
}
