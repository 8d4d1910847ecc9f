import { Button } from "../../components/Button";
import type { Person } from "../../components/Player";
import type { Coaching, Review } from "../../generated/protocol";
import { formatTime, t } from "../../text/text";
import { nameOf, sentence } from "../watch/sentences";
import { hidesCards } from "./games";
import type { PlayedGame } from "./Viewer";

/** What the solver has found, claiming no more than it knows. */
function finding(review: Review | undefined, hidden: boolean) {
  if (!review) return t("solve.searching");
  const { state, won, at, moves, steps, solver_moves } = review;
  if (won && solver_moves === null) return t("review.won", { count: moves });
  if (won) {
    const solver = t(hidden ? "review.solver.hidden" : "review.solver", { solver: solver_moves ?? 0 });
    return `${t("review.won", { count: moves })} ${solver}`;
  }
  if (at === null) return t(state === "done" ? "review.none" : "solve.searching");
  if (at === moves) return t("review.alive", { count: steps.length });
  return state === "done"
    ? t("review.turn", { number: at + 1, count: steps.length })
    : t("review.soFar", { at });
}

function advice({ at, moment }: Coaching, people: Person[], rankBy: string) {
  switch (moment.kind) {
    case "lead": {
      const names = { name: nameOf(moment.player, people), rival: nameOf(moment.rival, people) };
      return t(rankBy === "time" ? "coach.lead.time" : "coach.lead.score", {
        ...moment,
        ...names,
        time: formatTime(moment.time_ms),
      });
    }
    case "undos":
      return t("coach.undos", { number: at + 1, count: moment.count });
    case "think":
      return t("coach.think", { number: at + 1, time: formatTime(1000 * moment.seconds) });
    default:
      return sentence(moment, people, rankBy);
  }
}

type Props = {
  game: PlayedGame;
  review?: Review;
  /** Why there is no review. */
  trouble: string;
  people: Person[];
  /** The moves made at the position on the table. */
  shown: number | null;
  onShow: (moves: number) => void;
  onTry?: (moves: number) => unknown;
};

/** The solver's finding, and the few moments that there is most to learn from. */
export function Coach({ game, review, trouble, people, shown, onShow, onTry }: Props) {
  const hidden = hidesCards(game.positions);
  return (
    <div class="coach" data-review={review?.state ?? "searching"}>
      <p role="status">{trouble || finding(review, hidden)}</p>
      <ol>
        {review?.coaching.map((each) => (
          <li
            key={each.moment.kind}
            data-moment={each.moment.kind}
            aria-current={each.at === shown || undefined}
          >
            <button
              type="button"
              data-action={each.moment.kind === "lost" ? "show-turn" : "show-moment"}
              onClick={() => onShow(each.at)}
            >
              {advice(each, people, game.room.rank_by)}
            </button>
            {onTry && game.positions[each.at].progress < 100 && (
              <Button look="small" action="try-from-here" onClick={() => onTry(each.at)}>
                {t("review.try")}
              </Button>
            )}
          </li>
        ))}
      </ol>
      {review && !review.won && (
        <small class="muted">{t(hidden ? "review.caveat.hidden" : "review.caveat")}</small>
      )}
    </div>
  );
}
