// A race on Colyseus: `node colyseus.mjs PORT SEED`.
// Only the standings are synchronised state. Tables stay in plain memory and a move's reply carries the
// changed piles, which keeps the cards hidden without the cost of a filtered view for each client.

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { newTable, play, show, standing } from "./spider.mjs";

const [port, seed] = process.argv.slice(2);
const SEATS = 4;

const Row = schema({ moves: t.uint16(), score: t.int16(), progress: t.uint8(), won: t.boolean() }, "Row");
const Standings = schema({ rows: t.array(Row) }, "Standings");

class Race extends Room {
  maxClients = SEATS;

  onCreate() {
    this.patchRate = 100;
    this.setState(new Standings());
    for (let seat = 0; seat < SEATS; seat++) this.state.rows.push(new Row());
    this.onMessage("move", (client, request, context) => {
      const { table, row } = client.userData;
      const changed = request.seq === table.moves && play(table, request.move);
      if (!changed) return context.reject("illegal_move");
      const counters = standing(table);
      Object.assign(row, counters);
      return { piles: show(table, changed), ...counters };
    });
  }

  onJoin(client, { seat }) {
    client.userData = { table: newTable(seed), row: this.state.rows[seat] };
    client.send("table", show(client.userData.table));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("race", Race);
await server.listen(Number(port), "127.0.0.1");
console.log("listening");
