/** A server for one table, behind a line on which the test decides what arrives, and when. */

import { refusalOf } from "../../client_web/games/moves";
import { createEmitter } from "../../client_web/lib/emitter";
import { Refusal } from "../../client_web/net/refusal";
import { createDealer } from "./support.js";

export function createNetwork(game, deal, { room, maxUndos = null }) {
  const { rules } = game;
  const dealer = createDealer(game, deal.seed);
  const log = [];
  const events = createEmitter();
  /** Requests that the server has yet to read, and frames on their way back. Both keep their order. */
  let outbound = [];
  let inbound = [];
  let unanswered = new Set();

  const counters = () => ({
    room,
    player: "me",
    moves: log.length,
    score: 500 - log.length,
    progress: 0,
    status: "playing",
    time_ms: 0,
  });

  function table() {
    const left = maxUndos === null ? null : maxUndos - log.filter((move) => move === "undo").length;
    const undos = Math.min(dealer.depth(), left ?? Number.POSITIVE_INFINITY);
    return { type: "table", ...counters(), game: deal.game, piles: dealer.view(), undos, undos_left: left };
  }

  function store(move) {
    const before = dealer.view();
    dealer.play(move);
    log.push(move);
    const changed = Object.entries(dealer.view()).filter(
      ([name, pile]) => JSON.stringify(pile) !== JSON.stringify(before[name]),
    );
    return { type: "moved", ...counters(), move, piles: Object.fromEntries(changed) };
  }

  function answer({ type, seq, move }) {
    if (type === "table" || (seq < log.length && log[seq] === move)) return table();
    if (seq !== log.length) return new Refusal({ code: "out_of_sync" });
    const reason =
      move === "undo" ? !table().undos && "nothing_to_undo" : refusalOf(rules, dealer.view(), move);
    return reason ? new Refusal({ code: "illegal_move", reason }) : store(move);
  }

  const client = {
    online: true,
    on: events.on,
    request: (type, fields) =>
      new Promise((resolve, reject) => {
        if (!client.online) return reject(new Refusal({ code: "offline" }));
        const request = { type, ...fields, resolve, reject };
        unanswered.add(request);
        outbound.push(request);
      }),
  };

  return {
    client,
    log,
    table,
    busy: () => outbound.length + inbound.length > 0,

    /** The server reads one request, and refuses it with `failure` if that is given. */
    serve(failure) {
      const request = outbound.shift();
      if (request) inbound.push({ request, frame: failure ? new Refusal(failure) : answer(request) });
    },

    /** The page receives one frame, which is returned. */
    deliver() {
      const { request, frame } = inbound.shift() ?? {};
      unanswered.delete(request);
      if (frame instanceof Refusal) request.reject(frame);
      else if (request) request.resolve(frame);
      else if (frame) events.emit(frame.type, frame);
      return frame;
    },

    push: (frame) => client.online && inbound.push({ frame }),

    /** A move by the same player on another device. */
    playElsewhere(move) {
      this.push(store(move));
    },

    /** All that is on its way is lost. */
    cut() {
      const lost = unanswered;
      [outbound, inbound, unanswered] = [[], [], new Set()];
      client.online = false;
      for (const request of lost) request.reject(new Refusal({ code: "offline" }));
      events.emit("offline");
    },

    reconnect() {
      if (client.online) return;
      client.online = true;
      events.emit("online");
    },
  };
}
