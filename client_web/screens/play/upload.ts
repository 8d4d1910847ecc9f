/**
 * Sends kept games to the server, each to a practice room of its own, whenever there is a signal.
 * Every request here is safe to repeat, so a lost reply or a second tab stores nothing twice.
 */
import { explain, toast } from "../../components/toast";
import { gameName } from "../../games/catalogue";
import type { Moved } from "../../generated/protocol";
import { client } from "../../net/client";
import { Refusal } from "../../net/refusal";
import { t } from "../../text/text";
import { change, isSent, type KeptGame, keptGame, keptGames, type TimedMove } from "./kept";

/** Moves sent without waiting for a reply. The server takes 50 requests a second. */
const BATCH = 25;
/** Long enough for the rate limit to allow more than the comparison that each try begins with. */
const RETRY_MS = 3000;

/** The games whose moves have been compared with the server's, on this connection. */
const compared = new Set<string>();
let queue: Promise<void> = Promise.resolve();
let retryTimer = 0;

/** A game as it is now. The player may have moved, or the device changed players, during an `await`. */
function current(id: string): KeptGame {
  const kept = keptGame(id);
  if (!kept || !client.online || (kept.owner && kept.owner !== client.me.player))
    throw new Refusal({ code: "offline" });
  return kept;
}

async function createRoom({ id, game, seed, typed, key }: KeptGame) {
  change(id, { owner: client.me.player });
  const { room } = await client.request("create", { mode: "solo", practice: true, game, seed, typed, key });
  await Promise.all([client.request("start", { room }), client.request("leave", { room })]);
  change(id, { room });
}

/** The game as the server has it. */
export async function fetchGame(room: string) {
  const [{ game, status, time_ms, hints_left }, { moves, seed }] = await Promise.all([
    client.request("table", { room }),
    client.request("replay", { room, player: client.me.player }),
  ]);
  const ended: KeptGame["status"] = status === "won" ? "won" : "resigned";
  return {
    game,
    seed,
    hintsLeft: hints_left,
    moves: moves as TimedMove[],
    status: status === "playing" ? status : ended,
    elapsedMs: time_ms,
    sent: moves.length,
    sentEnd: status !== "playing",
  };
}

const startsWith = (line: TimedMove[], start: TimedMove[]) =>
  start.every(([, move], at) => line[at]?.[1] === move);

/** Takes whichever line goes on from the other. If neither does, this device's becomes a game of its own. */
async function compare(id: string, room: string) {
  const { hintsLeft: _, ...theirs } = await fetchGame(room);
  const mine = current(id);
  const behind = theirs.moves.length > mine.moves.length || theirs.sentEnd;
  if (behind && startsWith(theirs.moves, mine.moves)) change(id, theirs);
  else if (!behind && startsWith(mine.moves, theirs.moves)) change(id, { sent: theirs.sent });
  else {
    startAgain(id, room);
    return toast(t("alone.forked", { game: gameName(mine.game) }));
  }
  compared.add(id);
}

/** Lets go of a room. The new key comes from the old room, so two tabs that both do this get one new room. */
function startAgain(id: string, room: string) {
  compared.delete(id);
  if (keptGame(id)?.room === room)
    change(id, { room: undefined, key: `${id}.${room}`, sent: 0, sentEnd: false });
}

async function sendMoves({ id, moves, sent }: KeptGame, room: string, count: number) {
  const batch = moves.slice(sent, sent + count);
  const replies = await Promise.all(
    batch.map(([time_ms, move], at) => client.request("move", { room, seq: sent + at, move, time_ms })),
  );
  const last = replies[replies.length - 1];
  if (last.moves !== sent + batch.length) compared.delete(id);
  else change(id, { sent: last.moves, sentEnd: last.status !== "playing" });
}

async function send(id: string, withRoom: boolean) {
  // The first move goes alone: if another device has moved meanwhile, the rest must not land on its line.
  let batch = 1;
  for (let kept = current(id); ; kept = current(id)) {
    const { room } = kept;
    if (!room && !kept.moves.length && !withRoom) return;
    try {
      if (!room) await createRoom(kept);
      else if (!compared.has(id)) await compare(id, room);
      else if (kept.sent < kept.moves.length) {
        await sendMoves(kept, room, batch);
        batch = BATCH;
      } else if (kept.status === "resigned" && !kept.sentEnd) {
        await client.request("resign", { room, time_ms: kept.elapsedMs });
        change(id, { sentEnd: true });
      } else return;
    } catch (refusal) {
      const code = refusal instanceof Refusal ? refusal.code : "";
      // The room has expired, or the server has lost it.
      if (code === "not_found" && room) startAgain(id, room);
      else if (!["out_of_sync", "game_over"].includes(code) || !compared.delete(id)) throw refusal;
      batch = 1;
    }
  }
}

const toldOf = new Set<string>();

/**
 * Resolves when the server has all that it can be sent of this game for now.
 * @param withRoom Makes its room even before the first move.
 */
export function upload(id: string, withRoom = false) {
  const sending = queue
    .then(() => send(id, withRoom))
    .catch(async (refusal: unknown) => {
      compared.delete(id);
      if (!(refusal instanceof Refusal)) return reportError(refusal);
      if (refusal.code === "offline") return;
      if (refusal.passing || refusal.code === "rate_limited") {
        clearTimeout(retryTimer);
        retryTimer = setTimeout(uploadAll, Math.max(refusal.retry_ms ?? 0, RETRY_MS));
      } else if (!toldOf.has(id)) {
        toldOf.add(id);
        toast(t("alone.refused", { reason: await explain(refusal) }));
      }
    });
  queue = sending;
  return sending;
}

/** As `upload`, after looking for moves that were made elsewhere. */
export function refresh(id: string, withRoom = false) {
  compared.delete(id);
  return upload(id, withRoom);
}

/** A move that another tab or device made. If it simply comes next, nothing has to be asked. */
export function heardMove(id: string, { move, moves, time_ms, status }: Moved) {
  const kept = keptGame(id);
  if (!kept || kept.moves[moves - 1]?.[1] === move) return;
  const comesNext = status === "playing" && isSent(kept) && moves === kept.sent + 1;
  if (comesNext) change(id, { moves: [...kept.moves, [time_ms, move]], sent: moves, elapsedMs: time_ms });
  else refresh(id);
}

/** Oldest first, so that a streak counts them in the order of play. */
export function uploadAll() {
  for (const kept of keptGames().reverse()) if (!isSent(kept)) upload(kept.id);
  return queue;
}

client.on("offline", () => compared.clear());
client.on("online", uploadAll);
