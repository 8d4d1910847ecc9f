import { useRef, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Loading } from "../../components/Page";
import { toast } from "../../components/toast";
import { gameName } from "../../games/catalogue";
import type { SeriesFrame } from "../../generated/protocol";
import { query, showAddress } from "../../lib/navigation";
import { client } from "../../net/client";
import { joined, t } from "../../text/text";
import { useController, useOnce } from "../room/hooks";
import { showsCards } from "../room/Terms";
import { SeriesController } from "../series/controller";
import { roundInHand, roundText, seriesTitle } from "../series/words";
import { useSound } from "../watch/sound";
import { teamHues } from "../watch/teams";
import { Between, ComingUp, Leaders } from "./Between";
import { BigScreen, Invitation, RaceOnScreen, RecapOnScreen } from "./BigScreen";

/** A recap takes about this long, with its last scene. */
const RECAP_MS = 33_000;

/** `/s/CODE/tv[?cards]`. It follows the series all evening with no touch, and takes no seat. */
export default function SeriesTv({ code }: { code: string }) {
  const found = useOnce((signal) => client.ask("lookup_series", { series: code }, signal));
  return found ? <Evening found={found} /> : <Loading />;
}

/** Whether cards are wanted, and the button for that. The host's tap also lifts the delay and the seal. */
function useCards(controller: SeriesController) {
  const [cards, setCards] = useState(query().has("cards"));
  const lifted = useRef<Pick<SeriesFrame, "watch_delay_s" | "sealed">>(undefined);

  async function toggle() {
    const { series, hosting } = controller;
    setCards(!cards);
    showAddress(location.pathname + (cards ? "" : "?cards"));
    if (hosting && !cards && !showsCards(series)) {
      await controller.send("configure_series", { watch_delay_s: 0, sealed: false });
      lifted.current = { watch_delay_s: series.watch_delay_s, sealed: series.sealed };
      toast(t("tv.cards.live"));
    } else if (hosting && cards && lifted.current) {
      await controller.send("configure_series", lifted.current);
      lifted.current = undefined;
    }
  }

  const button = (
    <Button look="quiet" icon="eye" action="cards" aria-pressed={cards} onClick={toggle}>
      {t("tv.cards")}
    </Button>
  );
  return [cards, button] as const;
}

function Evening({ found }: { found: SeriesFrame }) {
  const controller = useController(() => new SeriesController(found, { followOnly: true }));
  const { series, code } = controller;
  const [cards, cardsButton] = useCards(controller);
  const [sound, soundButton] = useSound();
  /** The series as it stood when the round on the screen began. A delayed round outlasts the real one. */
  const [round, setRound] = useState<SeriesFrame>();
  /** The last round that has been shown, and the series' state when its recap began. Another state ends that. */
  const [seen, setSeen] = useState<{ room: string | null; recap: string | false }>();

  const hasTime = series.state === "waiting" && (!series.next_at || series.next_at - client.now() > RECAP_MS);
  const running = series.state === "playing" && series.room !== seen?.room;
  if (!round && running) setRound(series);
  else if (!round && series.room !== seen?.room)
    setSeen({ room: series.room, recap: hasTime && series.state });

  const title = seriesTitle(series);
  const common = { teams: teamHues(series), sound };
  const frame = { title, back: `/s/${code}`, tools: [cardsButton, soundButton] };
  if (round?.room) {
    const { room } = round;
    const under = joined(roundText(round, round.round), gameName(round.round_game ?? round.game));
    const corner = <Invitation path={`/s/${code}`} code={code} small />;
    const onOver = () => {
      setRound(undefined);
      setSeen({ room, recap: hasTime && series.state });
    };
    return (
      <RaceOnScreen
        {...{ ...common, cards, onOver }}
        key={`${room} ${cards}`}
        code={room}
        hurry={series.room !== room}
        frame={{ ...frame, under, corner, footer: <Leaders series={round} /> }}
      />
    );
  }

  const last = series.room;
  const setRecap = (recap: boolean) => () => setSeen({ room: last, recap: recap && series.state });
  const recap = last && seen?.recap === series.state && (
    <RecapOnScreen {...common} key={last} code={last} onOver={setRecap(false)} />
  );
  const recapButton = last && (
    <Button look="quiet" icon="again" action="recap" aria-pressed={Boolean(recap)} onClick={setRecap(!recap)}>
      {t("recap")}
    </Button>
  );
  const next = t("next.round", {
    game: joined(roundText(series, roundInHand(series)), gameName(series.game)),
  });
  const recapped = joined(t("recap"), t("round", { round: series.round }));
  return (
    <BigScreen
      {...frame}
      under={recap ? recapped : series.state === "finished" ? t("series.finished") : next}
      tools={[recapButton, ...frame.tools]}
      footer={<ComingUp controller={controller} />}
    >
      <Between series={series} recap={recap} />
    </BigScreen>
  );
}
