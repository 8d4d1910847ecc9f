import { Entry } from "../../components/Entries";
import { nameText } from "../../components/Player";
import { gameName } from "../../games/catalogue";
import type { HistoryLine } from "../../generated/protocol";
import { formatMoment } from "../../text/dates";
import { formatChange, formatTime, joined, t } from "../../text/text";
import { resultsAddress, roomCaption } from "../room/kinds";

function rivalsText({ rivals, players }: HistoryLine) {
  const names = rivals.map((rival) => `${nameText(rival, rivals)}${rival.bot ? ` (${t("bot")})` : ""}`);
  const count = players - 1 - names.length;
  return t(count > 0 ? "history.withMore" : "history.with", { names: names.join(", "), count });
}

function placeText({ annulled, outcome, rank, players: total, final }: HistoryLine) {
  if (annulled) return t("news.annulled");
  if (outcome) return t(`outcome.${outcome}`);
  return rank && total > 1 && t(final ? "history.place" : "history.placeSoFar", { rank, total });
}

/** A finished game, with the player's place and their rivals. */
export function HistoryEntry({ line }: { line: HistoryLine }) {
  const { game, status, moves, progress, time_ms, rating_change: change } = line;
  const result =
    status === "won"
      ? joined(t("today.won", { count: moves }), formatTime(time_ms))
      : joined(`${progress}%`, !line.outcome && t(`status.${status}`));
  const about = joined(
    gameName(game),
    roomCaption({ ...line, date: null }),
    formatMoment(line.played_at),
    line.flagged && t("history.flagged"),
  );
  return (
    <Entry
      href={resultsAddress(line)}
      game={game}
      title={joined(placeText(line), result, change !== null && !line.annulled && formatChange(change))}
      details={[about, line.rivals.length > 0 && rivalsText(line)]}
    />
  );
}
