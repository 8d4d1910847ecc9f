import { useLayoutEffect } from "preact/hooks";
import { Stage } from "../../components/Stage";
import { chosenGame, gameName, knownGame } from "../../games/catalogue";
import { useFail } from "../../lib/hooks";
import { onNavigation, redirect } from "../../lib/navigation";
import { client } from "../../net/client";
import { t } from "../../text/text";
import { Cover } from "../stage/Countdown";
import { usePrefetch } from "../stage/Race";
import { noteCommitment } from "./commitments";
import { opensAt } from "./kinds";

/** Back must leave no seat that later loses on time, even before the match's own screen has opened. */
function cancelOnLeaving(search: AbortController) {
  const stop = onNavigation(() => {
    stop();
    search.abort();
    client.request("cancel_match").catch(() => {});
  });
  return stop;
}

/** The screen at `/match[/GAME]`. It moves on to the match's own address, so a reload starts no new one. */
export default function MatchScreen({ game: named = chosenGame() }: { game?: string }) {
  const game = knownGame(named.toLowerCase());
  const fail = useFail();
  usePrefetch(game);
  useLayoutEffect(() => {
    const search = new AbortController();
    const stay = cancelOnLeaving(search);
    client.ask("find_match", { game }, search.signal).then((room) => {
      if (opensAt(room, client.player) > client.now()) noteCommitment(room, "waiting");
      stay();
      redirect(`/r/${room.room}`);
      cancelOnLeaving(search);
    }, fail);
    return () => search.abort();
  }, [game]);
  return (
    <Stage title={gameName(game)} back="/">
      <Cover game={game} text={t("opponent.waiting")} cancel />
    </Stage>
  );
}
