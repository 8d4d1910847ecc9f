import { openDialog } from "../../components/Dialog";
import { gameName } from "../../games/catalogue";
import { loadTable } from "../../table/load";
import { Lesson } from "./Lesson";

/** "How to play" over the present screen, so that a player keeps their seat. */
export async function openLesson(id: string) {
  const game = await loadTable(id);
  await openDialog(gameName(id), () => <Lesson game={game} />);
}
