import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Loading } from "../../components/Page";
import { useAwake } from "../../components/Stage";
import { toast } from "../../components/toast";
import type { SeriesFrame } from "../../generated/protocol";
import { lazy } from "../../lib/hooks";
import { query } from "../../lib/navigation";
import { client } from "../../net/client";
import { load } from "../../net/load";
import { t } from "../../text/text";
import { OrLastSeen } from "../play/KeptRoom";
import type { Watching } from "../room/controller";
import { useController, useOnce } from "../room/hooks";
import { isOver } from "../room/kinds";
import { RoomView } from "../room/RoomView";
import { showsCards } from "../room/Terms";
import { usePrefetch } from "../stage/Race";
import { SeriesController } from "./controller";
import { Invitation, SeriesLobby } from "./SeriesLobby";

type RoundView = { room: string; watching: Watching | null };
type View = "invitation" | "overview" | RoundView;

const roundView = ({ state, room }: SeriesFrame, watch: boolean): View =>
  state === "playing" && room ? { room, watching: watch ? {} : null } : "overview";

/** Where someone goes who means to play: the running round, unless a latecomer can have no seat in it. */
const viewToPlay = (series: SeriesFrame) => (series.late_join ? roundView(series, false) : "overview");

function firstView(
  { series, me, plays, hosting, removed, qualified }: SeriesController,
  seated: boolean,
): View {
  if (seated) return roundView(series, false);
  if (plays) return query().has("join") ? viewToPlay(series) : "overview";
  const welcome = !removed && qualified && series.state !== "finished";
  // Watching bars a seat in that round, so a visitor who could still take one is asked first.
  const couldSit = welcome && !me && series.state === "playing" && series.late_join;
  if (query().has("watch") && !couldSit) return roundView(series, true);
  return me || hosting || !welcome ? "overview" : "invitation";
}

/** Once finished it stays until its points are `counted`, so that the overview opens on its result. */
function Round({
  room,
  watching,
  counted,
  show,
}: RoundView & { counted: boolean; show: (view: View) => void }) {
  const [finished, setFinished] = useState(false);
  useEffect(() => void (finished && counted && show("overview")), [finished, counted]);
  const found = useOnce((signal) => client.ask("lookup", { room }, signal));
  if (!found) return <Loading />;
  const back = () => show("overview");
  const host = { back, wantsSeat: true, open: (next: Watching | null) => show({ room, watching: next }) };
  const stillPlaying = found.you && !isOver(found.you);
  return (
    <RoomView
      found={found}
      watching={stillPlaying ? null : watching}
      host={host}
      onFinished={() => setFinished(true)}
    />
  );
}

const SeriesResult = lazy(
  async () => (await load(import("../results/SeriesResult"), "results")).default,
  Loading,
);

function Series({ first, seated }: { first: SeriesFrame; seated: boolean }) {
  const controller = useController(() => new SeriesController(first));
  const { series, plays } = controller;
  const [view, show] = useState(() => firstView(controller, seated));

  // Each new round opens by itself, but nobody is taken to one before they have answered the invitation.
  const known = useRef({ room: first.room, cards: showsCards(first) });
  useLayoutEffect(() => {
    if (series.room !== known.current.room && view !== "invitation") show(roundView(series, !plays));
    if (showsCards(series) && !known.current.cards) toast(t("series.cardsShown"));
    known.current = { room: series.room, cards: showsCards(series) };
  });
  useEffect(() => void (controller.removed && show("overview")), [controller.removed]);
  usePrefetch((plays || view === "invitation") && series.game);
  // A phone that sleeps between rounds goes offline, and is not dealt in.
  useAwake(plays && series.state !== "finished");

  if (view === "invitation")
    return (
      <Invitation
        series={controller}
        onAnswer={(playing) =>
          show(playing ? viewToPlay(controller.series) : roundView(controller.series, true))
        }
      />
    );
  if (view !== "overview")
    return <Round key={JSON.stringify(view)} {...view} counted={series.state !== "playing"} show={show} />;
  const props = {
    series: controller,
    openRound: (watch: boolean) => show(roundView(series, watch)),
    openInvitation: () => show("invitation"),
  };
  return series.rooms.length ? <SeriesResult {...props} /> : <SeriesLobby {...props} />;
}

function Visit({ code }: { code: string }) {
  const found = useOnce(async (signal) => {
    const first = await client.ask("lookup_series", { series: code }, signal);
    const running =
      first.state === "playing" && first.table.some(({ player }) => player === client.player) && first.room;
    return { first, seated: Boolean(running && (await client.ask("lookup", { room: running }, signal)).you) };
  });
  return found ? <Series {...found} /> : <Loading />;
}

/** The screen at `/s/CODE[?watch|?join]`: the invitation, the overview or a round. */
export default function SeriesScreen({ code }: { code: string }) {
  return (
    <OrLastSeen>
      <Visit code={code} />
    </OrLastSeen>
  );
}
