import "./ranking.css";
import type { ComponentChildren } from "preact";
import { client } from "../net/client";
import { t } from "../text/text";
import { Button } from "./Button";
import { type Person, PlayerName } from "./Player";

type Ranked = Person & { rank?: number | null };

type Props<Row> = {
  rows: Row[];
  /** What the figure is, for its column's head. */
  heading: string;
  /** The figure that ranks. */
  figure: (row: Row) => ComponentChildren;
  /** Goes under the name. */
  detail?: (row: Row, at: number) => ComponentChildren;
  /** A last, narrow column, such as for a button. */
  after?: (row: Row) => ComponentChildren;
  /** Whether one of the first three has earned a medal. */
  medal?: (row: Row) => boolean;
  among?: readonly Person[];
  link?: boolean;
  room?: string;
};

/** Players in order. A dotted line shows where places are left out. */
export function Ranking<Row extends Ranked>({
  rows,
  heading,
  figure,
  detail,
  after,
  medal,
  among = rows,
  ...name
}: Props<Row>) {
  function skips(at: number) {
    const [above, own] = [rows[at - 1]?.rank, rows[at].rank];
    return Boolean(above && own && own > above + rows.filter(({ rank }) => rank === above).length);
  }
  return (
    <table class="data ranking">
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{t("ranking.place")}</span>
          </th>
          <th scope="col">{t("ranking.player")}</th>
          <th scope="col">{heading}</th>
          {after && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr
            key={row.player}
            data-player={row.player}
            data-rank={row.rank}
            class={`${row.player === client.player ? "mine" : ""}${skips(at) ? " after-gap" : ""}`}
          >
            <td class="rank">
              <b data-medal={(medal?.(row) ?? true) ? row.rank : undefined}>{row.rank ?? "–"}</b>
            </td>
            <th scope="row">
              <PlayerName person={row} among={among} {...name} />
              {detail && <small>{detail(row, at)}</small>}
            </th>
            <td class="figure">{figure(row)}</td>
            {after && <td class="after">{after(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type Step = (() => unknown) | false;

/** Back and forward either side of a caption. A missing step is greyed out. */
export const Stepper = ({
  back,
  next,
  children,
}: {
  back: Step;
  next: Step;
  children: ComponentChildren;
}) => (
  <div class="spread stepper">
    <Button look="quiet" icon="back" label={t("pager.back")} disabled={!back} onClick={back || undefined} />
    {children}
    <Button look="quiet" icon="next" label={t("pager.next")} disabled={!next} onClick={next || undefined} />
  </div>
);

type PagerProps = { offset: number; size: number; total: number; onTurn: (offset: number) => unknown };

/** Steps through a long list, if it has more than one page. */
export function Pager({ offset, size, total, onTurn }: PagerProps) {
  if (total <= size) return null;
  return (
    <Stepper
      back={offset > 0 && (() => onTurn(Math.max(0, offset - size)))}
      next={offset + size < total && (() => onTurn(offset + size))}
    >
      {t("pager.range", { from: offset + 1, to: Math.min(offset + size, total), total })}
    </Stepper>
  );
}
