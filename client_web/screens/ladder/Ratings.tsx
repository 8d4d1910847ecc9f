import "./ratings.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Emblem } from "../../components/Cards";
import { Icon } from "../../components/Icon";
import { Section } from "../../components/Page";
import { PlayerName } from "../../components/Player";
import { GAMES, gameName } from "../../games/catalogue";
import type { RatingSummary } from "../../generated/protocol";
import { useRequest } from "../../net/hooks";
import { formatMoment } from "../../text/dates";
import { joined, t } from "../../text/text";

/** A rating is provisional, and off the ladder, until this many matches. */
const MATCHES_TO_RANK = 5;
/** The ends of a chart's scale are multiples of this. */
const STEP = 50;
const OUTCOMES = ["won", "drawn", "lost"] as const;

export function standingText({ matches, provisional, rank }: RatingSummary) {
  const place = rank ? t("rating.place", { rank }) : t("rating.idle");
  return joined(
    t("rating.matches", { count: matches }),
    provisional ? t("rating.provisional", { count: MATCHES_TO_RANK - matches }) : place,
  );
}

/** A rating after each match, from two points or more, oldest first. */
function RatingChart({ points }: { points: [at: number, rating: number][] }) {
  const ratings = points.map(([, rating]) => rating);
  const [[start, first], [end, last]] = [points[0], points[points.length - 1]];
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = Math.floor((lowest - 1) / STEP) * STEP;
  const top = Math.ceil((highest + 1) / STEP) * STEP;
  const line = ratings
    .map((rating, at) => `${(100 * at) / (ratings.length - 1)},${(100 * (top - rating)) / (top - bottom)}`)
    .join(" ");
  return (
    <div class="rating-chart" role="img" aria-label={t("chart.rating", { first, last, lowest, highest })}>
      <div class="scale">
        <small>{top}</small>
        <small>{bottom}</small>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      <div class="spread">
        <small>{formatMoment(start)}</small>
        <small>{formatMoment(end)}</small>
      </div>
    </div>
  );
}

/** One player's chart in one game, and their record against each rival. */
export function RatingDetails({ player, game }: { player: string; game: string }) {
  const { reply } = useRequest("rating_history", { player, game }, { optional: true });
  if (!reply) return null;
  const { points, rivals, versus } = reply;
  return (
    <>
      {points.length > 1 && <RatingChart points={points} />}
      {versus && <p class="versus">{t("rivals.versus", { ...versus })}</p>}
      {rivals.length > 0 && (
        <table class="data">
          <thead>
            <tr>
              <th scope="col">{t("rivals")}</th>
              {OUTCOMES.map((outcome) => (
                <th key={outcome} scope="col">
                  {t(`rivals.${outcome}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rivals.map((rival) => (
              <tr key={rival.player} data-player={rival.player}>
                <th scope="row">
                  <PlayerName person={rival} among={rivals} link />
                </th>
                {OUTCOMES.map((outcome) => (
                  <td key={outcome}>{rival[outcome]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

type FoldProps = {
  game: string;
  detail: string;
  figure: ComponentChildren;
  open: boolean;
  children: ComponentChildren;
};

/** A game with its one figure, which opens on the rest. */
export function GameFold({ game, detail, figure, open: atFirst, children }: FoldProps) {
  const [open, setOpen] = useState(atFirst);
  return (
    <details
      class="game-fold"
      data-game={game}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <Emblem game={game} />
        <span>
          <b>{gameName(game)}</b>
          <small>{detail}</small>
        </span>
        <strong>{figure}</strong>
        <Icon name={open ? "up" : "down"} />
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

/** A player's ratings, the most played first. */
export function Ratings({ player, ratings }: { player: string; ratings: Record<string, RatingSummary> }) {
  const games = GAMES.filter((game) => ratings[game]).sort((a, b) => ratings[b].matches - ratings[a].matches);
  if (!games.length) return null;
  return (
    <Section title={t("ratings")} class="ratings">
      {games.map((game, at) => (
        <GameFold
          key={game}
          game={game}
          detail={standingText(ratings[game])}
          figure={ratings[game].rating}
          open={at === 0}
        >
          <RatingDetails player={player} game={game} />
          <Button look="small" icon="trophy" href={`/ladder/${game}`}>
            {t("nav.ladder")}
          </Button>
        </GameFold>
      ))}
    </Section>
  );
}
