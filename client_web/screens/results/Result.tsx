import "../lobby/waiting.css";
import "./result.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { Emblem } from "../../components/Cards";
import { Heading, Page } from "../../components/Page";
import type { RankedRow, RoomFrame } from "../../generated/protocol";
import { announce } from "../../lib/announce";
import { formatTime, t } from "../../text/text";
import { leadingFigure } from "./gaps";

/** `name` is its `data-stat`. */
export type Stat = { name: string; label: string; value: string | number };

/** A game's figures, led by the one that ranks it. */
export function gameStats(room: Pick<RoomFrame, "rank_by">, you: RankedRow, total = 1): Stat[] {
  const values = {
    rank: total > 1 && you.rank ? t("rank.of", { rank: you.rank, total }) : null,
    progress: you.status === "won" ? null : `${you.progress}%`,
    time: formatTime(you.time_ms),
    moves: you.moves,
    score: you.score,
  };
  const names = new Set([leadingFigure(you, room.rank_by), "rank", "moves", "time", "score"] as const);
  return [...names].flatMap((name) =>
    values[name] === null ? [] : { name, label: t(`column.${name}`), value: values[name] },
  );
}

type Props = Partial<Record<"art" | "menu" | "next" | "badge" | "ways" | "children", ComponentChildren>> & {
  over: string;
  /** What happened. */
  title: string;
  game: string;
  /** The first is the one figure, and the rest are small. */
  stats?: Stat[];
  why?: string;
  tab?: ComponentProps<typeof Page>["tab"];
};

/**
 * The one screen for whatever has ended. It opens with what happened, one figure and one `next` step.
 * `art` is a podium, if there is one, and `ways` are the lesser things to do.
 */
export function Result({
  over,
  title,
  game,
  stats = [],
  why,
  art,
  menu,
  next,
  badge,
  ways,
  tab,
  children,
}: Props) {
  useEffect(() => announce(title), [title]);
  const hero = (
    <div class="gathering result">
      <Heading over={over} title={title} menu={menu} />
      <div class="result-art">{art || <Emblem game={game} />}</div>
      {stats.length > 0 && (
        <dl>
          {stats.map(({ name, label, value }) => (
            <div key={name}>
              <dt>{label}</dt>
              <dd data-stat={name}>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {why && <p class="why">{why}</p>}
      <div class="next-step">{next}</div>
    </div>
  );
  return (
    <Page title={title} tab={tab} hero={hero}>
      {(ways || badge) && (
        <div class="after-words">
          <div class="result-ways">{ways}</div>
          {badge}
        </div>
      )}
      <div class="columns">{children}</div>
    </Page>
  );
}
