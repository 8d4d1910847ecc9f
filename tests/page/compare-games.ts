/** For every pair of the given games: who the page puts ahead, and the figure that it names for that. */
import { json } from "node:stream/consumers";
import type { Row } from "../../client_web/generated/protocol";
import { gapBetween } from "../../client_web/screens/results/gaps";
import { compareGames } from "../../client_web/screens/stage/ghosts";

const { rankBy, games } = (await json(process.stdin)) as { rankBy: "time" | "score"; games: Row[] };
const pairs = games.flatMap((first) =>
  games.map((second) => [
    Math.sign(compareGames(rankBy)(first, second)),
    gapBetween(first, second, rankBy)?.size ?? 0,
  ]),
);
process.stdout.write(JSON.stringify(pairs));
