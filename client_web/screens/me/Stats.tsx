import { Figure } from "../../components/Figure";
import { Section } from "../../components/Page";
import { GAMES } from "../../games/catalogue";
import type { Form, GameStats, RecentGame } from "../../generated/protocol";
import { formatTime, t } from "../../text/text";
import { GameFold } from "../ladder/Ratings";

/** A trend compares the newer half of the recent games with the older, if each has this many. */
const FEWEST_TO_COMPARE = 5;

const percent = (part: number, whole: number) => `${Math.round((100 * part) / whole)}%`;
const wins = (games: RecentGame[]) => games.filter(({ won }) => won).length;

/** The last games as bars: a win is as tall as its moves, and a loss is a stub. */
function Trend({ recent }: { recent: RecentGame[] }) {
  const half = Math.floor(recent.length / 2);
  const [before, lately] = [recent.slice(-2 * half, -half), recent.slice(-half)];
  const most = Math.max(...recent.map(({ won, moves }) => (won ? moves : 1)));
  return (
    <figure class="trend">
      <div aria-hidden="true">
        {recent.map(({ won, moves }, at) => (
          <i key={at} data-won={won} style={won ? { height: percent(moves, most) } : undefined} />
        ))}
      </div>
      <figcaption>
        {half >= FEWEST_TO_COMPARE
          ? t("trend.compared", {
              games: half,
              lately: percent(wins(lately), half),
              before: percent(wins(before), half),
            })
          : t("trend.few", { won: wins(recent), games: recent.length })}{" "}
        {wins(recent) > 1 && t("trend.bars")}
      </figcaption>
    </figure>
  );
}

export function Stats({
  totals,
  forms,
}: {
  totals: Record<string, GameStats>;
  forms?: Record<string, Form>;
}) {
  const games = GAMES.filter((game) => totals[game]?.played).sort(
    (a, b) => totals[b].played - totals[a].played,
  );
  if (!games.length) return null;
  return (
    <Section title={t("stats")} class="stats">
      {games.map((game, at) => {
        const { played, won, best_score, best_time_ms } = totals[game];
        const form = forms?.[game];
        return (
          <GameFold
            key={game}
            game={game}
            detail={t("stats.wonOf", { won, played })}
            figure={percent(won, played)}
            open={at === 0}
          >
            <dl class="figures">
              {form && <Figure value={form.win_streak} label={t("stats.streak")} />}
              {form && <Figure value={form.best_win_streak} label={t("stats.bestStreak")} />}
              {best_score !== null && <Figure value={best_score} label={t("stats.score")} />}
              {best_time_ms !== null && <Figure value={formatTime(best_time_ms)} label={t("stats.time")} />}
            </dl>
            {form && form.recent.length > 1 && <Trend recent={form.recent} />}
          </GameFold>
        );
      })}
    </Section>
  );
}
