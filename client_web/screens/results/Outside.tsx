import { Button } from "../../components/Button";
import { Section, useExplanation } from "../../components/Page";
import { backProps } from "../../components/Stage";
import { t } from "../../text/text";
import { NamedStep, Waiting } from "../lobby/Waiting";
import type { RoomController } from "../room/controller";
import { dealName, isAlone, seatsNow, startsTogether } from "../room/kinds";
import { joinLatest } from "./Rematch";

/** For someone who has no seat. Watching bars a seat, so it is their own choice to make. */
export default function Outside({ room: controller }: { room: RoomController }) {
  const { room, refusal, watching, host } = controller;
  const late = !refusal && seatsNow(room);
  const rematch = startsTogether(room) && room.next_room;
  const mayWatch = room.kind !== "match" && !watching && refusal?.code !== "not_found";
  const kind = isAlone(room) ? "solo" : room.kind === "match" || room.kind === "round" ? room.kind : "live";
  return (
    <Waiting
      title={t(late ? "outside.started" : "outside")}
      over={dealName(room)}
      game={room.game}
      narrow
      status={useExplanation(refusal) || t(late ? "outside.late" : `outside.${kind}`)}
      next={
        <>
          {room.kind === "round" && refusal?.reason === "has_watched" && <p>{t("invite.nextRound")}</p>}
          {late && <NamedStep label={t("outside.join")} action="join" onClick={() => controller.sit()} />}
          {rematch && (
            <Button look={late ? "" : "gold large"} action="rematch" onClick={() => joinLatest(room)}>
              {t("rematch.join")}
            </Button>
          )}
          {mayWatch && (
            <Button
              look={late || rematch ? "" : "gold large"}
              icon="eye"
              action="watch"
              onClick={() => controller.watch()}
            >
              {t("nav.watch")}
            </Button>
          )}
          <Button look="quiet" {...backProps(host.back)}>
            {t(host.back === "/" ? "nav.home" : "back")}
          </Button>
        </>
      }
    >
      {!refusal && !late && (
        <Section title={t("outside.pair")}>
          <p>{t("outside.pair.how")}</p>
        </Section>
      )}
    </Waiting>
  );
}
