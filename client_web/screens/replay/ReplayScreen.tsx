import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Loading } from "../../components/Page";
import { showRefusal } from "../../components/toast";
import type { Step } from "../../generated/protocol";
import { client } from "../../net/client";
import { t } from "../../text/text";
import { ASK_AGAIN_MS, extend, hidesCards } from "./games";
import { type Player, usePlayer } from "./Transport";
import { askedMove, type PlayedGame, usePlayedGame, Viewer } from "./Viewer";

/** `/r/CODE/replay/PLAYER[?at=MOVE]`. */
export default function ReplayScreen({ code, player }: { code: string; player: string }) {
  const game = usePlayedGame(code, player);
  return game ? <Replay game={game} /> : <Loading />;
}

function Replay({ game }: { game: PlayedGame }) {
  const { room, positions } = game;
  const player = usePlayer(positions, askedMove(), !askedMove());
  const at = player.line === positions ? player.at : 0;
  // Until the room has finished, a replay opens for its own player alone.
  const open = room.state === "finished";
  const address = `/r/${room.room}/replay/${game.player}${at ? `?at=${at}` : ""}`;
  return (
    <Viewer game={game} player={player} address={open ? address : undefined} class="replay">
      {open && game.player === client.player && <SecondThoughts game={game} player={player} />}
      {open && game.player !== "solver" && (
        <Button look="small" action="review" href={`/r/${room.room}/review/${game.player}`}>
          {t("review")}
        </Button>
      )}
    </Viewer>
  );
}

/** "Could I still have won from here?" plays the solver's win in place of the player's own moves. */
function SecondThoughts({ game: { room, positions }, player }: { game: PlayedGame; player: Player }) {
  const [asked, setAsked] = useState<{ about: Step; noWin?: true }>();
  const { line, position } = player;
  const showsWin = line !== positions;
  // A question is about one position, and goes when another is shown.
  const current = !showsWin && asked?.about === position ? asked : undefined;
  const searching = current && !current.noWin && position.progress < 100;

  useEffect(() => {
    if (!searching) return;
    const life = new AbortController();
    async function search() {
      const { state, steps } = await client.ask(
        "solve",
        { room: room.room, at: position.moves },
        life.signal,
      );
      if (state === "searching") return void setTimeout(() => search().catch(giveUp), ASK_AGAIN_MS);
      setAsked(state === "none" ? { about: position, noWin: true } : undefined);
      if (state === "found") player.load(extend([position], steps), 0, true);
    }
    function giveUp(error: unknown) {
      setAsked(undefined);
      showRefusal(error);
    }
    search().catch(giveUp);
    return () => life.abort();
  }, [searching]);

  function answer() {
    if (showsWin)
      return t(hidesCards(positions) ? "solve.found.hidden" : "solve.found", { count: line.length - 1 });
    if (!current) return "";
    if (current.noWin) return t("solve.none", { at: position.moves });
    return t(searching ? "solve.searching" : "solve.won");
  }

  function press() {
    if (showsWin) return player.load(positions, line[0].moves);
    player.go(player.at);
    setAsked({ about: position });
  }

  return (
    <>
      <p role="status">{answer()}</p>
      <Button look="small" action={showsWin ? "solve-back" : "solve"} onClick={press}>
        {t(showsWin ? "solve.back" : "solve")}
      </Button>
    </>
  );
}
