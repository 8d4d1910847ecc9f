/**
 * Keeps one player's table in step with the server.
 *
 * What the player sees is the last table that the server confirmed, plus a prediction of each move
 * still on its way. Moves are sent without waiting for one another. Whatever goes wrong (a lost
 * connection, a busy server, another tab, a store that fell behind) has one cure: fetch the table,
 * keep the waiting moves that follow on from it, and send those again.
 */
import { recall, remember } from "../storage.js";
import { hasUnseen, UNSEEN } from "./cards.js";
import { afterMove, NO_HISTORY, savedHistory, saveHistory } from "./history.js";
import { predict, refusalOf } from "./rules.js";

/**
 * @typedef {import("./cards.js").Piles} Piles
 * @typedef {import("../protocol.js").Table} Table
 * @typedef {{code?: string, reason?: string, message: string, retry_ms?: number}} Refusal
 *
 * @typedef {object} Position
 * @property {Piles} piles
 * @property {import("./history.js").History} history
 * @property {Position} [before] Where an undo leads, if this page saw it.
 * @property {boolean} [blind] It follows an undo that could not be predicted, so `piles` is stale.
 *
 * @typedef {ReturnType<typeof createSync>} Sync
 * @typedef {ReturnType<Sync["view"]>} View
 */

const RETRY_MS = 500;

/**
 * @param {object} options
 * @param {import("../protocol.js").Link} options.link
 * @param {import("../games/game.js").Rules} options.rules
 * @param {Table} options.table
 * @param {() => void} options.onChange
 * @param {(table: Table) => void} options.onTable A whole table has come from the server.
 * @param {(move: string, before: Piles, after: Piles) => void} options.onStored
 * @param {(refusal: Refusal) => void} options.onTakenBack
 */
export function createSync({ link, rules, table: first, onChange, onTable, onStored, onTakenBack }) {
  const { room, player } = first;
  const name = `${room}.${player}`;
  const storageKey = `unsent.${name}`;
  let table = first;
  /** @type {Position} */
  let confirmed = { piles: first.piles, history: savedHistory(name, first.moves) };
  /** @type {string[]} */
  let waiting = [];
  let shown = confirmed;
  /** While true, moves are kept but not sent. */
  let stalled = false;
  /** Rises when the moves in flight are given up, so that their refusals are ignored. */
  let attempt = 0;
  let retryTimer = 0;
  let stopped = false;

  /** @type {(position: Position, move: string) => Position} */
  function advance(position, move) {
    const history = afterMove(position.history, move);
    const blind = { piles: position.piles, history, blind: true };
    if (move === "undo") return position.before ? { ...position.before, history } : blind;
    // Only a move that was saved before a reload can fail to fit here. The server will judge it.
    if (position.blind || refusalOf(rules, position.piles, move)) return blind;
    return { piles: predict(rules, position.piles, move), history, before: position };
  }

  function predictAndSave() {
    shown = waiting.reduce(advance, confirmed);
    remember(storageKey, waiting.length ? { seq: table.moves, moves: waiting } : null);
  }

  function changed() {
    predictAndSave();
    onChange();
  }

  /** @type {(move: string, index: number) => void} */
  function send(move, index) {
    const sentIn = attempt;
    link.request("move", { room, seq: table.moves + index, move }).then(
      (reply) => (reply.type === "table" ? adopt(reply) : confirm(reply)),
      (refusal) => {
        if (stopped || sentIn !== attempt) return;
        if (refusal.passing || refusal.code === "not_started") return stall(refusal.retry_ms ?? RETRY_MS);
        if (refusal.code !== "out_of_sync") takeBack(refusal);
        if (refusal.code === "illegal_move") changed();
        else stall(0);
      },
    );
  }

  /** @param {Refusal} [refusal] */
  function takeBack(refusal = { reason: "table_changed", message: "" }) {
    // While stalled no move is in flight, and a new attempt would ignore the table that is being fetched.
    if (!stalled) attempt += 1;
    waiting = [];
    onTakenBack(refusal);
  }

  /** @param {number} delay */
  function stall(delay) {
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
      const reply = await link.request("table", { room });
      if (stopped || askedIn !== attempt) return;
      stalled = false;
      adopt(reply);
      waiting.forEach(send);
    } catch (/** @type {any} */ refusal) {
      if (stopped || askedIn !== attempt || refusal.code === "offline") return;
      if (refusal.passing) return stall(refusal.retry_ms ?? RETRY_MS);
      stalled = false;
      takeBack(refusal);
      changed();
    }
  }

  /** @param {import("../protocol.js").Moved} frame */
  function confirm({ move, piles, moves, score, progress, status, time_ms }) {
    if (stopped || moves <= table.moves) return;
    if (moves > table.moves + 1) return stall(0);
    const before = confirmed;
    const expected = advance(before, move);
    confirmed = settled(expected, { ...before.piles, ...piles });
    table = { ...table, moves, score, progress, status, time_ms, ...undosAfter(table, move) };
    saveHistory(name, moves, confirmed.history);
    if (waiting[0] === move) waiting.shift();
    else if (waiting.length) takeBack();
    onStored(move, before.piles, confirmed.piles);
    changed();
  }

  /** @param {Table} frame */
  function adopt(frame) {
    if (stopped) return;
    const stored = frame.moves - table.moves;
    const expected = waiting.slice(0, Math.max(0, stored)).reduce(advance, confirmed);
    const follows = stored >= 0 && stored <= waiting.length && agrees(expected, frame.piles);
    if (stored < 0 || (waiting.length && !follows)) takeBack();
    waiting = frame.status === "playing" ? waiting.slice(stored) : [];
    if (stored || !follows)
      confirmed = follows ? settled(expected, frame.piles) : { piles: frame.piles, history: NO_HISTORY };
    table = frame;
    if (stored) saveHistory(name, table.moves, confirmed.history);
    onTable(frame);
    changed();
  }

  /** @type {(handle: (frame: any) => void) => (frame: any) => void} */
  const ifMine = (handle) => (frame) => frame.room === room && frame.player === player && handle(frame);
  const listeners = [
    link.on("moved", ifMine(confirm)),
    // A push may have been overtaken by a reply, so only a reply can put the table back.
    link.on(
      "table",
      ifMine((frame) => (frame.moves < table.moves ? stall(0) : adopt(frame))),
    ),
    link.on("offline", () => stall(RETRY_MS)),
    link.on("online", recover),
  ];

  const saved = recall(storageKey);
  if (saved && saved.seq <= table.moves && table.status === "playing") {
    const stored = table.moves - saved.seq;
    if (stored <= saved.moves.length)
      confirmed.history = saved.moves.slice(0, stored).reduce(afterMove, savedHistory(name, saved.seq));
    saveHistory(name, table.moves, confirmed.history);
    waiting = saved.moves.slice(stored);
    waiting.forEach(send);
  }
  predictAndSave();

  const undos = () => waiting.reduce(undosAfter, { undos: table.undos, undos_left: table.undos_left });

  function refuseUndo() {
    if (undos().undos_left === 0) return "no_undos_left";
    return undos().undos ? null : "nothing_to_undo";
  }

  return {
    /** The table as the player should see it now. */
    view: () => ({
      ...table,
      piles: shown.piles,
      moves: table.moves + waiting.length,
      score: table.score - waiting.length,
      ...undos(),
      history: shown.history,
      /** How many moves the server has yet to store. */
      unsettled: waiting.length,
      stalled,
    }),

    /**
     * Shows a move and sends it.
     * @param {string} move
     * @returns {string | null} The reason, if it cannot be made.
     */
    play(move) {
      const turning = shown.blind || hasUnseen(shown.piles);
      if ((turning && (stalled || !link.online)) || (shown.blind && move !== "undo")) return "card_awaited";
      const refused = move === "undo" ? refuseUndo() : refusalOf(rules, shown.piles, move);
      if (refused) return refused;
      waiting.push(move);
      if (!stalled) send(move, waiting.length - 1);
      changed();
      return null;
    },

    adopt,

    /** @param {number} count */
    setHintsLeft(count) {
      table = { ...table, hints_left: count };
      onChange();
    },

    stop() {
      stopped = true;
      clearTimeout(retryTimer);
      for (const stopListening of listeners) stopListening();
    },
  };
}

/**
 * How many moves can be taken back after a move, and how many undos the house rules leave, if they count.
 * @type {(before: Pick<Table, "undos" | "undos_left">, move: string) => Pick<Table, "undos" | "undos_left">}
 */
function undosAfter({ undos, undos_left = null }, move) {
  if (move === "undo") return { undos: undos - 1, undos_left: undos_left && undos_left - 1 };
  return { undos: Math.min(undos + 1, undos_left ?? Number.POSITIVE_INFINITY), undos_left };
}

/**
 * The server's piles, with what the prediction knows and the server does not repeat: where an undo
 * leads, and the cards beneath each pile's top.
 * @type {(expected: Position, piles: Piles) => Position}
 */
function settled(expected, piles) {
  const known = Object.entries(piles).map(([name, { down, up }]) => {
    const under = expected.blind ? undefined : expected.piles[name].under;
    return [name, under?.length === down ? { down, up, under } : { down, up }];
  });
  return { piles: Object.fromEntries(known), history: expected.history, before: expected.before };
}

/** Whether the server's piles are the predicted ones, apart from cards that had yet to be seen. */
const agrees = (/** @type {Position} */ expected, /** @type {Piles} */ piles) =>
  expected.blind ||
  Object.entries(expected.piles).every(
    ([name, { down, up }]) =>
      down === piles[name].down &&
      up.length === piles[name].up.length &&
      up.every((card, at) => card === UNSEEN || card === piles[name].up[at]),
  );
