import "../lobby/waiting.css";
import "./result.css";
import { Avatar, nameText, type Person } from "../../components/Player";
import { t } from "../../text/text";

type Props<Row> = { rows: Row[]; figure: (row: Row) => string };

export const medallists = <Row extends { rank: number | null }>(rows: Row[]) =>
  rows.filter(({ rank }) => rank && rank <= 3).slice(0, 3);

/** The best three as a hand of cards, each with the figure that placed them. */
export const Podium = <Row extends Person & { rank: number | null }>({ rows, figure }: Props<Row>) => (
  <ol class="podium" aria-label={t("podium")}>
    {medallists(rows).map((row) => (
      <li key={row.player} data-player={row.player} data-medal={row.rank}>
        <b class="place">{row.rank}</b>
        <Avatar person={row} />
        <bdi>{nameText(row, rows)}</bdi>
        <span>{figure(row)}</span>
      </li>
    ))}
  </ol>
);
