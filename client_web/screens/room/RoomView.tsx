import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Loading } from "../../components/Page";
import type { LookedUpRoom } from "../../generated/protocol";
import { useFail } from "../../lib/hooks";
import { load } from "../../net/load";
import { Race } from "../stage/Race";
import { type Host, RoomController, type Watching } from "./controller";
import { useController, useHeld } from "./hooks";
import { isOpen, isOver } from "./kinds";

type View = ComponentType<{ room: RoomController; onOver: () => void }>;

/** The table comes with this module, and every other view when it is needed. */
const VIEWS = {
  lobby: () => load(import("../lobby/RoomLobby")),
  challenge: () => load(import("../results/Challenge"), "results"),
  outside: () => load(import("../results/Outside"), "results"),
  result: () => load(import("../results/RoomResult"), "results"),
  wall: () => load(import("../watch/Wall"), "watch", "results", "settings"),
};
type ViewName = keyof typeof VIEWS | "race";

/** How long the last table stays in view before the result: longer for a win, to be enjoyed. */
const LINGER_MS = { won: 2500, other: 1000 };

/** Null while a seat is being taken. */
function pickView({ room, status, watching, wantsSeat, refusal }: RoomController): ViewName | null {
  if (room.state === "finished") return "result";
  if (refusal) return "outside";
  if (isOpen(room)) return status === "playing" ? "race" : isOver(status) ? "result" : "challenge";
  if (room.kind === "match") return !status ? "outside" : isOver(status) ? "result" : "race";
  if (room.state === "lobby") return status || watching ? "lobby" : null;
  if (watching) return "wall";
  return status ? "race" : wantsSeat ? null : "outside";
}

type Props = {
  found: LookedUpRoom;
  watching: Watching | null;
  host: Host;
  /** Takes the place of the result. */
  onFinished?: () => void;
};

/** A room from its lobby to its result. Each view stays until the next one's code has arrived. */
export function RoomView({ found, watching, host, onFinished }: Props) {
  const room = useController(() => new RoomController(found, watching, host));
  const wanted = pickView(room);
  const [loaded, setLoaded] = useState<{ name: ViewName; View: View }>();
  const [watchedOut, setWatchedOut] = useState(false);
  const shown = useRef<typeof loaded>(undefined);
  const fail = useFail();

  const lingered = useHeld(wanted === "result", room.status === "won" ? LINGER_MS.won : LINGER_MS.other);
  const last = shown.current?.name;
  // A spectator's last moves are still on their way for as long as the delay.
  const lingering = wanted === "result" && (last === "race" ? !lingered : last === "wall" && !watchedOut);
  const handsOver = wanted === "result" && !lingering && Boolean(onFinished);

  useEffect(() => {
    if (wanted && wanted !== "race")
      VIEWS[wanted]().then((view) => setLoaded({ name: wanted, View: view.default }), fail);
  }, [wanted]);
  useEffect(() => void (handsOver && onFinished?.()), [handsOver]);

  if (wanted === "race") shown.current = { name: wanted, View: Race };
  else if (loaded?.name === wanted && !lingering && !handsOver) shown.current = loaded;
  const Shown = shown.current?.View;
  return Shown ? <Shown room={room} onOver={() => setWatchedOut(true)} /> : <Loading />;
}
