/** A game that the page dealt. It knows every card, so no move waits for the server. */
import { deal } from "../../games/deal";
import type { Game } from "../../games/game";
import { hasNoMove, plainHint } from "../../games/hint";
import { isWon, refusalOf } from "../../games/moves";
import { MAX_HINTS, MAX_MOVES } from "../../generated/protocol";
import { prefs } from "../../lib/prefs";
import { client } from "../../net/client";
import { Refusal } from "../../net/refusal";
import { NO_HISTORY } from "../../table/history";
import { advance, earlierPositions, type Position } from "../../table/position";
import { createSourceEvents, type Hint, type Source } from "../../table/source";
import { change, isSent, type KeptGame, keptEvents, keptGame } from "./kept";
import { resignReplaced } from "./start";
import { upload } from "./upload";

/** The server's hint is the better one, but is not waited for longer than this. */
const HINT_WAIT_MS = 4000;
/** What can wait is done once the move has been painted. */
const AFTER_PAINT_MS = 30;
/** How far back a plain hint looks, so as not to go round in circles. */
const HINT_MEMORY = 200;

export function createKeptSource(game: Game, first: KeptGame) {
  const { id } = first;
  const { rules } = game;
  const events = createSourceEvents();
  const start: Position = { piles: deal(game, first.seed), history: NO_HISTORY };
  let kept = first;
  let position = start;
  let line: string[] = [];
  let undos = 0;
  /** When the clock would have read zero, or null while it stands. */
  let startedAt: number | null = null;
  let hintedAt = -1;

  /** Brings the table to the kept moves, which another tab or device may have added to. */
  function follow() {
    kept = keptGame(id) ?? kept;
    const moves = kept.moves.map(([, move]) => move);
    if (line.some((move, at) => moves[at] !== move)) [position, line, undos] = [start, [], 0];
    for (const move of moves.slice(line.length)) {
      position = advance(rules, position, move);
      undos += move === "undo" ? -1 : 1;
    }
    line = moves;
    const running = kept.status === "playing" && !document.hidden;
    startedAt = running ? performance.now() - elapsed() : null;
    events.emit("change");
  }

  const elapsed = () =>
    Math.round(
      Math.max(
        kept.elapsedMs,
        startedAt === null || kept.status !== "playing" ? 0 : performance.now() - startedAt,
      ),
    );

  function save(fields: Partial<KeptGame> = {}) {
    change(id, { elapsedMs: elapsed(), playedAt: Date.now(), ...fields });
  }

  const keepTime = () => (startedAt === null ? follow() : save());

  function refusal(move: string) {
    if (kept.moves.length >= MAX_MOVES) return "move_limit";
    if (move === "undo") return undos ? null : "nothing_to_undo";
    return refusalOf(rules, position.piles, move);
  }

  /** The game's room, once the server has every move. */
  async function roomInStep() {
    await upload(id);
    return client.online && isSent(kept) ? kept.room : undefined;
  }

  async function serverHint(): Promise<Hint | null | undefined> {
    await upload(id, true);
    const room = await roomInStep();
    const reply = room && (await client.request("hint", { room, extra: true }).catch(() => undefined));
    if (reply) return reply.move ? { move: reply.move, look_for: reply.look_for } : null;
  }

  function ownHint(): Hint | null {
    const earlier = earlierPositions(position, HINT_MEMORY).map(({ piles }) => piles);
    const move = plainHint(game, position.piles, earlier);
    return move ? { move } : null;
  }

  follow();
  const listeners = [
    keptEvents.on("change", (changed) => changed === id && follow()),
    prefs.on("hints", follow),
  ];
  document.addEventListener("visibilitychange", keepTime);
  addEventListener("pagehide", keepTime);

  const source: Source = {
    game,
    on: events.on,
    clock: () => ({ elapsedMs: elapsed(), running: startedAt !== null }),

    view: () => ({
      piles: position.piles,
      history: position.history,
      moves: line.length,
      score: rules.startScore - line.length,
      status: kept.status,
      undos,
      undos_left: null,
      hints_left: prefs.get("hints") === "unlimited" ? null : Math.max(0, MAX_HINTS - kept.hints),
    }),

    play(move) {
      const refused = refusal(move);
      if (refused) return refused;
      const before = position.piles;
      const status = isWon(advance(rules, position, move).piles) ? "won" : "playing";
      const elapsedMs = elapsed();
      resignReplaced(kept);
      save({ moves: [...kept.moves, [elapsedMs, move]], elapsedMs, status, replaces: undefined });
      const after = position.piles;
      setTimeout(() => {
        events.emit("played", { move, before, after });
        upload(id);
      }, AFTER_PAINT_MS);
      return null;
    },

    async hint() {
      const asked = line.length;
      const repeated = hintedAt === asked;
      if (source.view().hints_left === 0 && !repeated) throw new Refusal({ code: "no_hints_left" });
      const late = new Promise<undefined>((resolve) => setTimeout(resolve, HINT_WAIT_MS));
      const answer = await Promise.race([serverHint(), late]);
      const hint = answer === undefined ? ownHint() : answer;
      // As on the server, a bare "deal" is free, and so is asking again.
      if (hint && (hint.move !== "deal" || hint.look_for) && hintedAt !== asked && line.length === asked) {
        hintedAt = asked;
        save({ hints: kept.hints + 1 });
      }
      return hint;
    },

    async isStuck() {
      if (hasNoMove(game, position.piles)) return true;
      const room = await roomInStep();
      const reply = room ? await client.request("dead_end", { room }).catch(() => null) : null;
      return Boolean(reply?.stuck) && reply?.moves === line.length;
    },

    async resign() {
      save({ status: "resigned" });
      upload(id);
    },

    stop() {
      for (const stopListening of listeners) stopListening();
      document.removeEventListener("visibilitychange", keepTime);
      removeEventListener("pagehide", keepTime);
      // Only the time: this game must not become the latest again, if another has just been dealt.
      if (keptGame(id)?.status === "playing") change(id, { elapsedMs: elapsed() });
    },
  };
  return { ...source, kept: () => kept };
}
