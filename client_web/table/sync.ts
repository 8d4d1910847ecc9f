/**
 * Keeps one player's table in step with the server.
 *
 * What the player sees is the last table that the server confirmed, plus a prediction of each move
 * still on its way. Moves are sent without waiting for one another. Whatever goes wrong (a lost
 * connection, a busy server, another tab, a store that fell behind) has one cure: fetch the table,
 * keep the waiting moves that follow on from it, and send those again.
 */
import { countUnseen, parseMove, topOf, UNSEEN } from "../games/cards";
import type { Rules } from "../games/game";
import { refusalOf } from "../games/moves";
import type { Moved, TableFrame } from "../generated/protocol";
import type { client as Client } from "../net/client";
import { Refusal } from "../net/refusal";
import { afterMove, NO_HISTORY } from "./history";
import { advance, agrees, type Position, settled } from "./position";
import { createReplies, REVEAL_MS } from "./replies";
import { savedHistory, savedPosition, savedUnsent, savePosition, saveUnsent, type Terms } from "./saved";
import { createSourceEvents, type Refused } from "./source";

const RETRY_MS = 500;
/** A move with no reply for this long means that the line may have died without a word. */
const SLOW_MS = 1500;

interface Options {
  client: typeof Client;
  rules: Rules;
  table: TableFrame;
  terms: Terms;
  /** A whole table has come from the server. */
  onTable(table: TableFrame): void;
  /** The server could not store a move. */
  onUnavailable?(): void;
}

export function createSync({ client, rules, table: first, terms, onTable, onUnavailable }: Options) {
  const { room, player } = first;
  const events = createSourceEvents();
  const replies = createReplies();
  const step = (position: Position, move: string) => advance(rules, position, move);
  let table = first;
  let { confirmed, waiting } = restore();
  let shown = confirmed;
  /** While true, moves are kept but not sent. */
  let stalled = !client.online;
  let slow = false;
  /** Rises when the moves in flight are given up, so that their refusals are ignored. */
  let attempt = 0;
  let retryTimer = 0;
  let slowTimer = 0;
  let stopped = false;

  /** Where this page left the game, if the server's table follows from that. */
  function restore(): { confirmed: Position; waiting: string[] } {
    const unsent = savedUnsent(table);
    const follows = unsent && unsent.seq <= table.moves && table.moves <= unsent.seq + unsent.moves.length;
    const { seq, moves } = follows && table.status === "playing" ? unsent : { seq: table.moves, moves: [] };
    const stored = moves.slice(0, table.moves - seq);
    const saved = savedPosition(table, seq);
    const expected = saved && stored.reduce(step, saved);
    return {
      confirmed:
        expected && agrees(expected, table.piles)
          ? settled(expected, table.piles)
          : { piles: table.piles, history: stored.reduce(afterMove, savedHistory(table, seq)) },
      waiting: moves.slice(stored.length),
    };
  }

  function changed() {
    shown = waiting.reduce(step, confirmed);
    saveUnsent(table, table.moves, waiting);
    slow &&= waiting.length > 0;
    if (waiting.length) slowTimer ||= setTimeout(noteSlow, SLOW_MS);
    events.emit("change");
  }

  function noteSlow() {
    slow = waiting.length > 0;
    slowTimer = 0;
    if (slow) events.emit("change");
  }

  function heard() {
    clearTimeout(slowTimer);
    slowTimer = 0;
    slow = false;
    savePosition(table, confirmed, terms);
  }

  /** @param due When its reply may be shown. */
  function send(move: string, index: number, due?: number) {
    const sentIn = attempt;
    const refused = (refusal: Refusal) => {
      if (stopped || sentIn !== attempt) return;
      if (refusal.code === "unavailable") onUnavailable?.();
      if (refusal.passing || refusal.code === "not_started") return stall(refusal.retry_ms ?? RETRY_MS);
      if (refusal.code !== "out_of_sync") takeBack(refusal);
      if (refusal.code === "illegal_move") changed();
      else stall(0);
    };
    client.request("move", { room, seq: table.moves + index, move }).then(
      (reply) => replies.receive(() => (reply.type === "table" ? adopt(reply) : confirm(reply)), due),
      (refusal: Refusal) => replies.receive(() => refused(refusal)),
    );
  }

  const sendWaiting = () => waiting.map((move, index) => send(move, index));

  function takeBack(refusal: Refused = { reason: "table_changed", message: "" }) {
    // While stalled no move is in flight, and a new attempt would ignore the table that is being fetched.
    if (!stalled) attempt += 1;
    waiting = [];
    events.emit("takenBack", refusal);
  }

  function stall(delay: number) {
    stalled = true;
    attempt += 1;
    clearTimeout(retryTimer);
    retryTimer = setTimeout(recover, delay);
    changed();
  }

  async function recover() {
    clearTimeout(retryTimer);
    stalled = true;
    const askedIn = ++attempt;
    try {
      const reply = await client.request("table", { room });
      if (stopped || askedIn !== attempt) return;
      stalled = false;
      adopt(reply);
      sendWaiting();
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (stopped || askedIn !== attempt || refusal.code === "offline") return;
      if (refusal.passing) return stall(refusal.retry_ms ?? RETRY_MS);
      stalled = false;
      takeBack(refusal);
      changed();
    }
  }

  function confirm({ move, piles, moves, score, progress, status, time_ms }: Moved) {
    if (stopped || moves <= table.moves) return;
    if (moves > table.moves + 1) return stall(0);
    const before = confirmed;
    confirmed = settled(step(before, move), { ...before.piles, ...piles });
    const elapsed_ms = time_ms;
    table = { ...table, moves, score, progress, status, time_ms, elapsed_ms, ...undosAfter(table, move) };
    heard();
    if (waiting[0] === move) waiting.shift();
    else if (waiting.length) takeBack();
    events.emit("played", { move, before: before.piles, after: confirmed.piles });
    changed();
  }

  function adopt(frame: TableFrame) {
    if (stopped) return;
    const stored = frame.moves - table.moves;
    const expected = waiting.slice(0, Math.max(0, stored)).reduce(step, confirmed);
    const follows = stored >= 0 && stored <= waiting.length && agrees(expected, frame.piles);
    if (stored < 0 || (waiting.length && !follows)) takeBack();
    waiting = frame.status === "playing" ? waiting.slice(stored) : [];
    if (stored || !follows)
      confirmed = follows ? settled(expected, frame.piles) : { piles: frame.piles, history: NO_HISTORY };
    table = frame;
    heard();
    onTable(frame);
    changed();
  }

  const isMine = (frame: TableFrame | Moved) => frame.room === room && frame.player === player;
  const listeners = [
    client.on("moved", (frame) => isMine(frame) && replies.receive(() => confirm(frame))),
    // A push may have been overtaken by a reply, so only a reply can put the table back.
    client.on("table", (frame) => {
      if (isMine(frame)) replies.receive(() => (frame.moves < table.moves ? stall(0) : adopt(frame)));
    }),
    client.on("offline", () => stall(RETRY_MS)),
    client.on("online", recover),
  ];

  const undos = () => waiting.reduce(undosAfter, { undos: table.undos, undos_left: table.undos_left });

  function refusal(move: string): string | null {
    const away = stalled || slow || !client.online;
    const turning = shown.blind || countUnseen(shown.piles) > 0;
    if (turning && away) return "card_awaited";
    if (move === "undo") {
      if (undos().undos_left === 0) return "no_undos_left";
      if (!undos().undos) return "nothing_to_undo";
      return away && !shown.before ? "undo_awaited" : null;
    }
    // No card is covered before it has been seen.
    const onto = shown.piles[parseMove(move).target];
    const covers = move === "deal" ? turning && waiting.includes("deal") : onto && topOf(onto) === UNSEEN;
    return covers || shown.blind ? "card_turning" : refusalOf(rules, shown.piles, move);
  }

  if (!stalled) {
    savePosition(table, confirmed, terms);
    sendWaiting();
  }
  changed();

  return {
    events,
    adopt,

    view: () => ({
      ...table,
      piles: shown.piles,
      moves: table.moves + waiting.length,
      score: table.score - waiting.length,
      ...undos(),
      history: shown.history,
      unsettled: waiting.length,
      stalled: stalled || slow,
      lostMs: replies.lostMs(),
    }),

    /** Shows a move and sends it, or gives the reason why not. */
    play(move: string) {
      const refused = refusal(move);
      if (refused) return refused;
      const turnsCard = countUnseen(step(shown, move).piles) > countUnseen(shown.piles);
      waiting.push(move);
      const due = terms.level && turnsCard ? performance.now() + REVEAL_MS : 0;
      if (!stalled) send(move, waiting.length - 1, due);
      changed();
      return null;
    },

    /** Resolves once the replies that have arrived are on the table. */
    caughtUp: () => new Promise<void>((resolve) => replies.receive(resolve)),

    setHintsLeft(hints_left: number) {
      table = { ...table, hints_left };
      events.emit("change");
    },

    stop() {
      stopped = true;
      clearTimeout(retryTimer);
      clearTimeout(slowTimer);
      for (const stopListening of listeners) stopListening();
    },
  };
}

type Undos = Pick<TableFrame, "undos" | "undos_left">;

/** How many moves can be taken back after a move, and how many undos the house rules leave, if they count. */
function undosAfter({ undos, undos_left }: Undos, move: string): Undos {
  if (move === "undo") return { undos: undos - 1, undos_left: undos_left && undos_left - 1 };
  return { undos: Math.min(undos + 1, undos_left ?? Number.POSITIVE_INFINITY), undos_left };
}
