import "./race.css";
import { useEffect } from "preact/hooks";
import { Button } from "../../components/Button";
import { Emblem } from "../../components/Cards";
import { announce } from "../../lib/announce";
import { client } from "../../net/client";
import { useNow } from "../../net/hooks";
import { playSound } from "../../table/sound";
import { t } from "../../text/text";
import type { RoomController } from "../room/controller";
import { opensAt } from "../room/kinds";
import { showsCards } from "../room/Terms";
import { opponentText } from "./rivals";

/** A longer wait ticks only at its end. */
const TICKS = 5;

type CoverProps = { game: string; text: string; note?: string | false; seconds?: number; cancel?: boolean };

/** What lies on the table until it opens. Leaving cancels a match that nobody else has joined. */
export const Cover = ({ game, text, note, seconds, cancel }: CoverProps) => (
  <div class="countdown">
    {seconds ? (
      <div role="timer">
        <b key={seconds}>{seconds}</b>
      </div>
    ) : (
      <Emblem game={game} />
    )}
    <p role="status">{text}</p>
    {note && <p class="chip">{note}</p>}
    {cancel && <Button href="/">{t("cancel")}</Button>}
  </div>
);

/** Counts on the server's clock, so that everyone sees the same number. Mount it until the table opens. */
export function Countdown({ room: controller }: { room: RoomController }) {
  useNow(100);
  const { room, watching } = controller;
  const player = watching ? "" : client.me.player;
  const seconds = Math.max(0, Math.ceil((opensAt(room, player) - controller.now()) / 1000));

  useEffect(() => void (seconds > 0 && seconds <= TICKS && playSound("tick")), [seconds]);
  useEffect(() => {
    if (!seconds) return;
    announce(t("countdown.ready"));
    return () => {
      if (!controller.tables.size) return;
      playSound("go");
      announce(t("countdown.go"));
    };
  }, []);

  const terms = t(room.opens_at[player] ? "countdown.handicap" : `countdown.${room.rank_by}`);
  const searching = room.pairing === "waiting";
  return (
    <Cover
      game={room.game}
      seconds={searching ? 0 : seconds}
      text={room.kind === "match" ? opponentText(controller) : terms}
      note={!watching && showsCards(room) && t("rule.cardsShown")}
      cancel={searching}
    />
  );
}
