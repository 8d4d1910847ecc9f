import { Entries, Entry } from "../../components/Entries";
import { gameName } from "../../games/catalogue";
import type { SeriesSummary } from "../../generated/protocol";
import { joined, t } from "../../text/text";
import { roundText, StartsIn, seriesTitle } from "./words";

function stateOf(series: SeriesSummary) {
  if (series.state === "playing") return t("series.running", { round: roundText(series, series.round) });
  if (series.next_at) return <StartsIn at={series.next_at} />;
  return t(series.state === "finished" ? "series.finished" : "series.waiting");
}

const urgency = ({ state, next_at }: SeriesSummary) =>
  state === "playing" ? 0 : (next_at ?? Number.MAX_SAFE_INTEGER);

/** Links to series: those being played, then those with a start time, soonest first. */
export const SeriesList = ({
  list,
  watch,
  limit,
}: {
  list: SeriesSummary[];
  watch?: boolean;
  limit?: number;
}) => (
  <Entries>
    {list
      .toSorted((a, b) => urgency(a) - urgency(b))
      .slice(0, limit)
      .map((series) => (
        <Entry
          key={series.series}
          href={`/s/${series.series}${watch ? "?watch" : ""}`}
          game={series.game}
          title={<bdi>{seriesTitle(series)}</bdi>}
          details={[stateOf(series), joined(gameName(series.game), t("players", { count: series.members }))]}
        />
      ))}
  </Entries>
);
