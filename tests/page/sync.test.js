import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { FAMILIES } from "../../client_web/games/catalogue";
import { loadGame } from "../../client_web/games/game";
import { remember } from "../../client_web/lib/storage";
import { afterMove, NO_HISTORY } from "../../client_web/table/history";
import { createSync } from "../../client_web/table/sync";
import { createNetwork } from "./network.js";
import { asSent, chance, legalMoves, workedGames } from "./support.js";

const BUSY = { code: "rate_limited", reason: "too_fast", retry_ms: 100 };
let rooms = 0;

/** Timers fire only when a test lets time pass. */
const timers = new Set();
let now = 1000;
performance.now = () => now;
globalThis.setTimeout = (task) => timers.add(task) && task;
globalThis.clearTimeout = (task) => timers.delete(task);

function wait() {
  for (const task of [...timers]) if (timers.delete(task)) task();
}

/** A page at its table. `made` lists the moves that it accepted from the player. */
async function sitDown(game, options) {
  const loaded = await loadGame(game);
  const { rules } = loaded;
  const { deal } = workedGames.find((worked) => worked.deal.game === game);
  const network = createNetwork(loaded, deal, { room: `R${++rooms}`, ...options });
  const page = {
    network,
    made: [],
    takenBack: [],
    open() {
      page.sync = createSync({
        client: network.client,
        rules,
        table: network.table(),
        terms: { level: options?.level },
        onTable() {},
      });
      page.sync.events.on("takenBack", (refusal) => page.takenBack.push(refusal.reason));
    },
    reload() {
      page.sync.stop();
      network.cut();
      network.reconnect();
      page.open();
    },
    choices: (piles = page.sync.view().piles) => legalMoves(rules, piles),
    play(move) {
      const refused = page.sync.play(move);
      if (!refused) page.made.push(move);
      return refused;
    },
    /** Mends the line, and lets everything arrive. */
    async drain() {
      network.reconnect();
      for (let turn = 0; turn < 2000; turn += 1) {
        await settle();
        if (!network.busy()) wait();
        if (!network.busy()) return;
        network.serve();
        network.deliver();
      }
      assert.fail("the page never stopped asking");
    },
  };
  page.open();
  return page;
}

function assertInStep({ sync, network }, where) {
  const [shown, stored] = [sync.view(), network.table()];
  assert.deepEqual(asSent(shown.piles), stored.piles, where);
  const figures = ({ moves, score, undos, undos_left }) => ({ moves, score, undos, undos_left });
  assert.deepEqual(figures(shown), figures(stored), where);
  assert.deepEqual([shown.unsettled, shown.stalled], [0, false], where);
}

/** Plays at random while replies are lost, late, repeated and refused, and the page is reloaded. */
async function playThroughTrouble(page, seed, more = []) {
  const { below, pick } = chance(seed);
  const { network } = page;
  const delivered = [];
  const play = () => page.play(below(5) ? (pick(page.choices()) ?? "undo") : "undo");
  const serve = () => network.serve();
  const deliver = () => delivered.push(network.deliver());
  const repeat = () => {
    const frame = pick(delivered.filter((old) => old?.type));
    if (frame) network.push(frame);
  };
  const usual = [play, play, serve, serve, serve, deliver, deliver, deliver, wait, network.reconnect];
  const troubles = [network.cut, () => network.serve(BUSY), repeat, page.reload, ...more];
  for (let step = 0; step < 250; step += 1) {
    pick(below(9) ? usual : troubles)();
    await settle();
  }
  await page.drain();
}

for (const game of FAMILIES.map(({ games }) => games.at(-1))) {
  test(`${game}: whatever the line does, each move is stored once, in order`, async () => {
    let moves = 0;
    for (let seed = 1; seed <= 15; seed += 1) {
      const page = await sitDown(game, { maxUndos: seed % 3 ? null : 4 });
      await playThroughTrouble(page, seed);
      assert.deepEqual(page.network.log, page.made, `seed ${seed}`);
      assert.deepEqual(page.takenBack, [], `seed ${seed}`);
      assertInStep(page, `seed ${seed}`);
      const { line, undone } = page.sync.view().history;
      assert.deepEqual({ line, undone }, page.made.reduce(afterMove, NO_HISTORY), `seed ${seed}`);
      moves += page.made.length;
    }
    assert.ok(moves > 150, `only ${moves} moves were made`);
  });

  test(`${game}: with another device playing too, the page ends on the server's table`, async () => {
    let takenBack = 0;
    for (let seed = 1; seed <= 10; seed += 1) {
      const page = await sitDown(game);
      const { network } = page;
      const elsewhere = () => network.playElsewhere(page.choices(network.table().piles).at(-1) ?? "undo");
      await playThroughTrouble(page, seed, [elsewhere, elsewhere]);
      assertInStep(page, `seed ${seed}`);
      takenBack += page.takenBack.length;
    }
    assert.ok(takenBack > 0, "the two devices never clashed");
  });
}

test("a move shows at once, and one that the server refuses is taken back with those after it", async () => {
  const page = await sitDown("spider1");
  for (const _ of [1, 2]) page.play(page.choices()[0]);
  assert.deepEqual([page.sync.view().moves, page.network.log], [2, []]);
  page.network.serve({ code: "illegal_move", reason: "wrong_rank" });
  await page.drain();
  assert.deepEqual([page.takenBack, page.network.log], [["wrong_rank"], []]);
  assertInStep(page);
});

test("a stock that has been seen once is turned again with no signal", async () => {
  const page = await sitDown("klondike3");
  const wastes = [];
  for (let deals = 0; deals < 9; deals += 1) {
    page.play("deal");
    await page.drain();
    wastes.push(page.sync.view().piles.waste.up);
  }
  page.network.cut();
  for (const waste of wastes) {
    assert.equal(page.play("deal"), null);
    assert.deepEqual(page.sync.view().piles.waste.up, waste);
  }
});

test("an undo that the house rules forbid is refused at once", async () => {
  const page = await sitDown("freecell", { maxUndos: 1 });
  const refusals = ["undo", "t1-r1", "t2-r2", "undo", "undo"].map(page.play);
  assert.deepEqual(refusals, ["nothing_to_undo", null, null, null, "no_undos_left"]);
});

test("with no signal, play stops at a card that only the server knows", async () => {
  const page = await sitDown("spider1");
  page.network.cut();
  assert.deepEqual([page.play("deal"), page.play("deal")], [null, "card_awaited"]);
  await page.drain();
  assert.deepEqual(page.network.log, ["deal"]);
});

test("when the line dies without a word, no unseen card is covered, and the table says that it waits", async () => {
  for (const game of ["klondike1", "spider1", "shady-lanes"]) {
    const page = await sitDown(game);
    assert.deepEqual(["deal", "deal", "deal"].map(page.play), [null, "card_turning", "card_turning"]);
    wait();
    assert.deepEqual([page.sync.view().stalled, page.play("deal")], [true, "card_awaited"]);
    await page.drain();
    assert.deepEqual([page.network.log, page.sync.view().stalled], [["deal"], false]);
  }
});

test("after a reload with no signal, undo puts the cards back, and cards once seen turn again", async () => {
  for (const game of ["klondike3", "spider2", "shady-lanes"]) {
    const page = await sitDown(game);
    const tables = [];
    for (let moves = 0; moves < 8; moves += 1) {
      tables.push(asSent(page.sync.view().piles));
      page.play(moves % 2 ? (page.choices()[0] ?? "deal") : "deal");
      await page.drain();
    }
    const line = [...page.made];
    page.reload();
    page.network.cut();
    for (const table of tables.toReversed()) {
      assert.equal(page.play("undo"), null);
      assert.deepEqual(asSent(page.sync.view().piles), table);
    }
    assert.deepEqual(
      line.map(page.play),
      line.map(() => null),
    );
    const offline = asSent(page.sync.view().piles);
    await page.drain();
    assert.deepEqual(offline, page.network.table().piles);
  }
});

test("with no signal, a move that was made on another device is not undone blind", async () => {
  const page = await sitDown("spider1");
  page.sync.stop();
  page.network.playElsewhere("deal");
  page.reload();
  page.network.cut();
  assert.deepEqual([page.play("undo"), page.sync.view().moves], ["undo_awaited", 1]);
});

test("the release before kept unsent moves and a history, and both still count", async () => {
  const page = await sitDown("spider1");
  const [{ room }, first] = [page.network.table(), page.choices()[0]];
  page.sync.stop();
  page.network.playElsewhere(first);
  page.network.cut();
  remember(`table.${room}.me`, null);
  remember("history", [{ game: `${room}.me`, moves: 1, line: [first], undone: [] }]);
  remember(`unsent.${room}.me`, { seq: 1, moves: ["deal"] });
  page.open();
  await page.drain();
  assert.deepEqual(
    [page.network.log, page.sync.view().history.line],
    [
      [first, "deal"],
      [first, "deal"],
    ],
  );
});

for (const [roundTrip, shownAt, lostMs] of [
  [10, 200, 0],
  [150, 200, 0],
  [300, 300, 100],
]) {
  test(`in a level race ${roundTrip} ms from the server, a new card shows after ${shownAt} ms`, async () => {
    const page = await sitDown("klondike1", { level: true });
    const tapped = now;
    page.play("deal");
    while (page.sync.view().piles.waste.up[0] === "?") {
      now += 10;
      page.network.serve();
      if (now - tapped === roundTrip) page.network.deliver();
      await settle();
      wait();
    }
    assert.deepEqual([now - tapped, page.sync.view().lostMs], [shownAt, lostMs]);
  });
}
