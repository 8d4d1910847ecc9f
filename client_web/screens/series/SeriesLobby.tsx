import { useEffect } from "preact/hooks";
import { Button } from "../../components/Button";
import { NameForm } from "../../components/Name";
import { showRefusal } from "../../components/toast";
import type { SeriesRow } from "../../generated/protocol";
import { query } from "../../lib/navigation";
import { useMe } from "../../net/hooks";
import { t } from "../../text/text";
import { Waiting } from "../lobby/Waiting";
import type { SeriesController } from "./controller";
import {
  memberPress,
  NextRound,
  roundAndGame,
  SeriesInvite,
  SeriesMenu,
  SeriesRules,
  TeamChoice,
  type ViewProps,
} from "./parts";
import { memberNote, NextStep, present, seriesTitle } from "./words";

/** Those who will play come first, in the order of their coming. */
function seatsOf(controller: SeriesController, members: SeriesRow[]) {
  const here = new Set(present(controller.series));
  return members
    .map((member) => ({
      ...member,
      absent: !here.has(member),
      note: memberNote(controller.series, member),
      press: memberPress(controller, member),
    }))
    .sort((a, b) => Number(a.absent) - Number(b.absent) || a.seat - b.seat);
}

/** A series before any round has counted. */
export function SeriesLobby(props: ViewProps) {
  const { series: controller } = props;
  const { series, mayAddBots } = controller;
  return (
    <Waiting
      title={seriesTitle(series)}
      over={series.state === "finished" ? t("series.finished") : roundAndGame(controller)}
      game={series.game}
      menu={<SeriesMenu series={controller} />}
      seats={seatsOf(
        controller,
        series.table.filter(({ left }) => !left),
      )}
      onAddBot={mayAddBots ? (level) => controller.send("add_bot", { level }) : undefined}
      next={
        <>
          <NextRound {...props} />
          <TeamChoice series={controller} />
        </>
      }
    >
      <SeriesInvite series={controller} />
      <SeriesRules series={controller} />
    </Waiting>
  );
}

type Props = { series: SeriesController; onAnswer: (playing: boolean) => void };

/** What a newcomer sees: who is here, their name and what happens next. One tap joins, even a running round. */
export function Invitation({ series: controller, onAnswer }: Props) {
  const { series } = controller;
  const running = series.state === "playing";
  const join = () => controller.join(true).then(() => onAnswer(controller.plays));
  // A club's member who has answered its call needs no second invitation.
  const called = query().has("join") && series.club;
  useEffect(() => void (called && join().catch(showRefusal)), []);
  return (
    <Waiting
      title={seriesTitle(series)}
      over={t("invite")}
      narrow
      game={series.game}
      menu={<SeriesMenu series={controller} />}
      seats={seatsOf(controller, present(series))}
      status={<NextStep series={series} />}
      next={
        <>
          <div class="name-prompt invitation">
            <p>{t(useMe()?.named ? "invite.as" : "lobby.name")}</p>
            <NameForm label={t("rooms.join")} onNamed={join} />
          </div>
          {running && <small>{t(series.late_join ? "invite.late" : "invite.nextRound")}</small>}
          <Button look="quiet" icon="eye" action="watch" onClick={() => onAnswer(false)}>
            {t("invite.watch")}
          </Button>
        </>
      }
    >
      <SeriesRules series={controller} />
    </Waiting>
  );
}
