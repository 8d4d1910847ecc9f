// A race on boardgame.io: `node boardgame.mjs PORT SEED`.
// All four players are active at once. Each is sent their own face-up cards and the standings, and the
// framework's undo stack, which cannot serve simultaneous play, is off.

import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { newTable, play, show, standing } from "./spider.mjs";

const [port, seed] = process.argv.slice(2);

const race = {
  name: "race",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup: ({ ctx }) => {
    const tables = ctx.playOrder.map(() => newTable(seed));
    return { tables, standings: tables.map(standing) };
  },
  playerView: ({ G, playerID }) => ({ standings: G.standings, piles: show(G.tables[playerID]) }),
  moves: {
    play: {
      client: false,
      ignoreStaleStateID: true,
      move: ({ G, playerID }, seq, move) => {
        const table = G.tables[playerID];
        if (seq !== table.moves || !play(table, move)) return INVALID_MOVE;
        G.standings[playerID] = standing(table);
      },
    },
  },
};

const server = Server({ games: [race], origins: [] });
// run() hands this to listen(), which also takes a host in this form.
await server.run({ port: { port: Number(port), host: "127.0.0.1" } });
console.log("listening");
