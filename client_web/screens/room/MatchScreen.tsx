import { useLayoutEffect } from "preact/hooks";
import { Stage } from "../../components/Stage";
import { chosenGame, gameName, knownGame } from "../../games/catalogue";
import { useFail } from "../../lib/hooks";
import { isLeaving, redirect } from "../../lib/navigation";
import { client } from "../../net/client";
import { t } from "../../text/text";
import { Cover } from "../stage/Countdown";
import { usePrefetch } from "../stage/Race";
import { noteCommitment } from "./commitments";
import { opensAt } from "./kinds";

/** The screen at `/match[/GAME]`. It moves on to the match's own address, so a reload starts no new one. */
export default function MatchScreen({ game: named = chosenGame() }: { game?: string }) {
  const game = knownGame(named.toLowerCase());
  const fail = useFail();
  usePrefetch(game);
  useLayoutEffect(() => {
    const search = new AbortController();
    let found = false;
    client.ask("find_match", { game }, search.signal).then((room) => {
      found = true;
      if (isLeaving()) return void client.request("leave", { room: room.room }).catch(() => {});
      if (opensAt(room, client.player) > client.now()) noteCommitment(room, "waiting");
      redirect(`/r/${room.room}`);
    }, fail);
    return () => {
      search.abort();
      // Otherwise Back would leave a seat behind, which later loses on time.
      if (!found) client.request("cancel_match").catch(() => {});
    };
  }, [game]);
  return (
    <Stage title={gameName(game)} back="/">
      <Cover game={game} text={t("opponent.waiting")} cancel />
    </Stage>
  );
}
