import { Button } from "../../components/Button";
import { Courts } from "../../components/Cards";
import { GameButton } from "../../components/GamePicker";
import { Icon } from "../../components/Icon";
import { Brand } from "../../components/Page";
import { gameName } from "../../games/catalogue";
import type { GameLine } from "../../generated/protocol";
import { joined, t } from "../../text/text";
import { playAlone, unfinishedAlone } from "../play/start";
import { roomCaption } from "../room/kinds";
import { raceFriends } from "../series/create";

type Props = { game: string; onPick: (game: string) => void; unfinished: GameLine[]; news: number };

/** The first screen: one control for the game, and three things to do with it. */
export function Hero({ game, onPick, unfinished, news }: Props) {
  // Others may be waiting on a game with rivals, so it comes before one played alone.
  const ranked = unfinished.find(({ mode }) => mode !== "solo");
  const kept = ranked ? null : unfinishedAlone();
  const line = ranked ?? unfinished.find(({ moves }) => moves > 0);
  const resume = kept ?? (line && { game: line.game, href: `/r/${line.room}` });
  return (
    <div class="home-hero">
      <Brand />
      <Courts />
      <div class="home-pitch">
        <h1>{t("home.title")}</h1>
        <p class="muted">{t("home.pitch")}</p>
      </div>
      <div class="home-ways">
        {resume && (
          <Button look="gold large continue" action="continue" href={resume.href}>
            {t("resume")}
            <small>{joined(gameName(resume.game), ranked && roomCaption({ ...ranked, date: null }))}</small>
          </Button>
        )}
        <GameButton game={game} onPick={onPick} />
        <Button
          look={resume ? "wide" : "gold large wide"}
          icon="play"
          action="play"
          onClick={() => playAlone(game)}
        >
          {t(resume ? "home.new" : "play")}
        </Button>
        <Button action="create" onClick={() => raceFriends(game)}>
          {t("home.race")}
        </Button>
        <Button href={`/daily/${game}`}>{t("mode.daily")}</Button>
      </div>
      <p class="home-hint" role="status">
        {news > 0 && (
          <>
            {t("news.count", { count: news })}
            <Icon name="down" />
          </>
        )}
      </p>
    </div>
  );
}
