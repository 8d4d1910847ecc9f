import { useEffect, useState } from "preact/hooks";
import { useRequest } from "../../net/hooks";
import { joined, t } from "../../text/text";
import { Broadcast } from "../watch/Broadcast";
import { type Feature, useProgramme } from "../watch/programme";
import { viewOfRows } from "../watch/race-view";
import { useSound } from "../watch/sound";
import { useTeams } from "../watch/teams";
import { BigScreen, type Frame, Invitation, RaceOnScreen, RecapOnScreen } from "./BigScreen";

const REFRESH_MS = 5000;
const BOARD_ROWS = 12;
/** The longest turn of each kind. A race in which nothing happens gives way, and later has its turn again. */
const TURN_MS = { live: 600_000, open: 20_000, recap: 120_000 };
/** So that a turn that cannot be shown is not tried again at once. */
const BETWEEN_MS = 1000;

/** `/tv`: live races, and between them recaps and today's boards, for as long as it is left on. */
export default function Hallway() {
  const programme = useProgramme(REFRESH_MS);
  const [sound, tools] = useSound();
  const [{ count, feature, last }, setTurn] = useState<{ count: number; feature?: Feature; last?: string }>({
    count: 0,
  });
  const races = programme?.live.filter(({ alone }) => !alone) ?? [];
  const fresh = races.filter(({ room }) => room !== last);
  const choices = fresh.length
    ? fresh
    : [...(programme?.recaps ?? []), ...(programme?.dailies ?? []), ...races];
  if (!feature && choices.length) setTurn({ count, feature: choices[count % choices.length] });

  const next = () =>
    setTurn((turn) => (turn.count === count ? { count: count + 1, last: feature?.room } : turn));
  const frame = { tools, back: "/watch", corner: <Invitation path="/" small /> };
  if (feature) return <Turn key={count} {...{ feature, sound, frame, next }} />;
  return (
    <BigScreen title={t("nav.watch")} under={programme && t("watch.none")} tools={tools} back="/watch">
      <div class="tv-alone">
        <Invitation path="/" />
      </div>
    </BigScreen>
  );
}

type Props = { feature: Feature; sound: boolean; frame: Omit<Frame, "title">; next: () => void };

function Turn({ feature, sound, frame: common, next }: Props) {
  const { kind, room, title, details, series } = feature;
  const teams = useTeams(series);
  const frame = { ...common, title, under: joined(t(`watch.featured.${kind}`), details) };
  const showing = { code: room, teams, sound, onOver: () => setTimeout(next, BETWEEN_MS) };
  useEffect(() => {
    const timer = setTimeout(next, TURN_MS[kind]);
    return () => clearTimeout(timer);
  }, []);
  if (kind === "live") return <RaceOnScreen {...showing} frame={frame} cards />;
  return (
    <BigScreen {...frame}>
      {kind === "recap" ? <RecapOnScreen {...showing} /> : <Board {...feature} />}
    </BigScreen>
  );
}

function Board({ room, game, rankBy }: Feature) {
  const { reply } = useRequest(
    "leaderboard",
    { room, limit: BOARD_ROWS },
    { every: REFRESH_MS, optional: true },
  );
  return <Broadcast view={viewOfRows(reply?.rows ?? [])} game={game} rankBy={rankBy} fanfare={false} />;
}
