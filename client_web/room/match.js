import { redirect } from "../navigation.js";
import { link } from "../net/link.js";
import { chosenGame } from "../ui/game-picker.js";
import { noteCommitment } from "./commitments.js";
import { gameNamed } from "./deal.js";
import { fetchTable } from "./prefetch.js";
import { Status } from "./states.js";

/**
 * The screen at `/match[/GAME]`. It moves on to the match's own address, so a reload starts no new one.
 * @param {import("../scope.js").Scope} scope
 * @param {string} [name]
 */
export async function mount(scope, name = chosenGame()) {
  const game = gameNamed(name);
  fetchTable(game);
  const room = await scope.ask("find_match", { game });
  if (room.starts.at(-1).at > link.now()) noteCommitment(room, Status.WAITING);
  redirect(`/r/${room.room}`);
}
