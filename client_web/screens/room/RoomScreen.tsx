import { Loading } from "../../components/Page";
import type { LookedUpRoom } from "../../generated/protocol";
import { navigate, query, redirect } from "../../lib/navigation";
import { client } from "../../net/client";
import { KeptRoom } from "../play/KeptRoom";
import type { Host } from "./controller";
import { useOnce } from "./hooks";
import { isOver, roomAddress } from "./kinds";
import { RoomView } from "./RoomView";

/** Where a visitor belongs, if not at the room's address that they opened. */
function betterAddress(room: LookedUpRoom, toWatch: boolean) {
  const own = `/r/${room.room}`;
  const finished = room.state === "finished";
  const inHand = room.you && !isOver(room.you);
  if (room.practice && inHand) return `/solo/${room.game}/${room.room}`;
  if (room.kind === "round") {
    const toResults = finished && query().has("results");
    return !toResults && roomAddress(room) + (toWatch ? "?watch" : "");
  }
  if (room.pairing === "cancelled") return "/";
  if (room.kind === "daily" && !room.you && !finished) return roomAddress(room);
  if (toWatch) return (inHand || room.kind === "match") && own;
  const onlyHosts = room.kind === "live" && room.host === client.player && !room.you && !room.play;
  return onlyHosts && !finished && `${own}/watch`;
}

type Props = { code: string; player?: string };

function Visit({ code, player, toWatch }: Props & { toWatch: boolean }) {
  const found = useOnce(async (signal) => {
    const room = await client.ask("lookup", { room: code }, signal);
    const address = betterAddress(room, toWatch);
    return address ? void redirect(address) : room;
  });
  if (!found) return <Loading />;
  const own = `/r/${found.room}`;
  const host: Host = {
    back: !toWatch ? "/" : found.you ? own : "/watch",
    open: (watching) => navigate([own, watching && "watch", watching?.player].filter(Boolean).join("/")),
  };
  return <RoomView found={found} watching={toWatch ? { player } : null} host={host} />;
}

/** The screen at `/r/CODE[?results]` and `/r/CODE/watch[/PLAYER]`. */
export default function RoomScreen(props: Props) {
  const toWatch = /\/watch(\/|$)/.test(location.pathname);
  const visit = <Visit {...props} toWatch={toWatch} />;
  return toWatch ? visit : <KeptRoom code={props.code}>{visit}</KeptRoom>;
}
