import { Button } from "../../components/Button";
import { confirm } from "../../components/Dialog";
import { Section } from "../../components/Page";
import type { RoomFrame } from "../../generated/protocol";
import { useNow } from "../../net/hooks";
import { formatMoment } from "../../text/dates";
import { formatTime, joined, t } from "../../text/text";
import { Invite, NamedStep, Waiting } from "../lobby/Waiting";
import type { RoomController } from "../room/controller";
import { startChallenge } from "../room/create";
import { dealName, roomCaption } from "../room/kinds";
import { RoomTerms } from "../room/Terms";
import { LAST_CALL_MS } from "../stage/Deadline";
import { usePrefetch } from "../stage/Race";
import { Leaderboard } from "./Leaderboard";

type Props = { room: RoomController };
const endOf = (room: RoomFrame) => room.ends_at ?? room.closes_at ?? 0;

/** When the replays open, counted down at the last. */
export function Closing({ room }: { room: RoomFrame }) {
  const left = endOf(room) - useNow();
  return (
    <small class="muted" data-closing>
      {left < LAST_CALL_MS
        ? t("challenge.ending", { time: formatTime(left + 999) })
        : t("challenge.until", { time: formatMoment(endOf(room)) })}
    </small>
  );
}

export function ChallengeInvite({ room: controller }: Props) {
  const { room, code, hosting } = controller;
  const ending = endOf(room) - useNow() < LAST_CALL_MS;
  async function end() {
    if (await confirm(t("challenge.close"), t("challenge.close.means"), t("challenge.close")))
      await controller.send("end");
  }
  return (
    <Invite path={`/r/${code}`} code={code}>
      {ending && (
        <p class="warning" role="status">
          {t("challenge.ended")}
        </p>
      )}
      {hosting && !ending && (
        <Button look="quiet small" icon="flag" action="end" onClick={end}>
          {t("challenge.close")}
        </Button>
      )}
    </Invite>
  );
}

/** A challenge that the player has yet to take up.  */
export default function Challenge({ room: controller }: Props) {
  const { room, code } = controller;
  const closed = useNow() >= (room.closes_at ?? Number.POSITIVE_INFINITY);
  usePrefetch(room.game);
  return (
    <Waiting
      title={dealName(room)}
      over={joined(roomCaption(room), room.host_name)}
      game={room.game}
      status={t(
        closed ? "challenge.closed" : room.rank_by === "score" ? "challenge.terms" : "challenge.terms.timed",
      )}
      next={!closed && <NamedStep label={t("play")} action="start" onClick={() => startChallenge(code)} />}
    >
      <Section title={t("board")}>
        <Leaderboard room={room} />
        <RoomTerms room={room} />
        <Closing room={room} />
      </Section>
      <ChallengeInvite room={controller} />
    </Waiting>
  );
}
