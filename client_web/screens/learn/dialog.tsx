import { openDialog } from "../../components/Dialog";
import { gameName } from "../../games/catalogue";
import { load } from "../../net/load";
import { loadTable } from "../../table/load";
import { Lesson } from "./Lesson";

/** "How to play" over the present screen, so that a player keeps their seat. */
export async function openLesson(id: string) {
  const game = await load(loadTable(id), "settings");
  await openDialog(gameName(id), () => <Lesson game={game} />);
}
