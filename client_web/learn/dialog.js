import { h } from "../dom.js";
import { gameName } from "../games.js";
import { load } from "../loader.js";
import { loadTable } from "../table/load.js";
import { openDialog } from "../ui/dialog.js";
import { mountLearn } from "./learn.js";

/**
 * "How to play" over the present screen, so that a player keeps their seat.
 * @param {string} id
 */
export async function openLesson(id) {
  const game = await load(loadTable(id), "learn");
  const lesson = h("div");
  const dialog = openDialog(gameName(id), lesson);
  dialog.classList.add("lesson");
  dialog.addEventListener("close", mountLearn(lesson, { game }).destroy);
  return dialog;
}
