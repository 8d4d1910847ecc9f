import { Button } from "../../components/Button";
import { openDialog } from "../../components/Dialog";
import { ensureName } from "../../components/Name";
import { Avatar, nameText } from "../../components/Player";
import type { ClubFrame } from "../../generated/protocol";
import { client } from "../../net/client";
import { formatDay } from "../../text/dates";
import { locale, t } from "../../text/text";
import { startChallenge } from "../room/create";

const FACES = 5;

type Props = { club: ClubFrame; isMember: boolean; onJoined: () => void };

/** After their first points, only the owner can put a member in a team. False if they back out. */
async function offerTeam({ club, teams, members, table }: ClubFrame) {
  const isMine = ({ player }: { player: string }) => player === client.player;
  if (!teams.length || members.find(isMine)?.team || table.some(isMine)) return true;
  const team = await openDialog<string | null>(t("club.teams.choose"), (close) => (
    <div class="actions">
      {[...teams, null].map((each) => (
        <Button key={each} look={each ? "" : "quiet"} action="join-team" onClick={() => close(each)}>
          {each ?? t("teams.none")}
        </Button>
      ))}
    </div>
  ));
  if (team) await client.request("set_team", { club, team });
  return team !== undefined;
}

function NextStep({ club: frame, isMember, onJoined }: Props) {
  const { club, today, board, room, barred, closed } = frame;
  async function join() {
    await client.request("join_club", { club });
    await ensureName();
    onJoined();
  }
  async function play() {
    await ensureName();
    if (await offerTeam(frame)) await startChallenge((await client.ask("daily", { club })).room);
  }

  if (!isMember && (barred || closed)) return <b>{t(barred ? "club.barred" : "club.isClosed")}</b>;
  if (!isMember)
    return (
      <Button look="gold large" action="join-club" onClick={join}>
        {t("club.join")}
      </Button>
    );
  if (!today.counts) return null;
  const own = board.find(({ player }) => player === client.player);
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
        ? `${t("result.yours")}: ${t("rank.of", { rank: own.rank, total: counted })}`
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
          <small class="muted">
            {t("club.closes", {
              time: new Date(today.ends_at).toLocaleTimeString(locale(), { timeStyle: "short" }),
            })}
          </small>
        </div>
      ) : (
        <p>{next ? t("club.dayOff", { day: next }) : t("club.seasonOver")}</p>
      )}
    </div>
  );
}
