import "./chart.css";
import { Section } from "../../components/Page";
import { hue, nameText } from "../../components/Player";
import type { TrackRow } from "../../generated/protocol";
import { formatTime, t } from "../../text/text";

/** Lines differ in pattern as well as in colour. */
const DASHES = ["none", "9 5", "1 6", "12 5 1 5"];

/** Each player's progress over time. */
export function Chart({ tracks: all = [] }: { tracks?: TrackRow[] }) {
  const tracks = all.filter((game) => game.moves > 0);
  if (!tracks.some(({ track }) => track.some(([, , , progress]) => progress > 0))) return null;
  const longest = Math.max(1000, ...tracks.map((game) => game.time_ms));
  const name = (game: TrackRow) => (game.player === "pace" ? t("match.pace") : nameText(game, tracks));
  const stroke = (at: number) => ({
    "--hue": hue(tracks[at].player),
    strokeDasharray: DASHES[at % DASHES.length],
  });
  const points = ({ track }: TrackRow) =>
    track.map(([time, , , progress]) => `${((time / longest) * 100).toFixed(2)},${100 - progress}`);
  const summary = tracks.map((game) => `${name(game)}: ${game.progress}%, ${formatTime(game.time_ms)}`);
  const axis = (...labels: string[]) => (
    <div aria-hidden="true">
      {labels.map((label, at) => (
        <span key={at}>{label}</span>
      ))}
    </div>
  );
  return (
    <Section title={t("chart")}>
      <figure class="chart">
        {axis("100%", "50%", "0")}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary.join("; ")}>
          <path d="M0 0H100M0 25H100M0 50H100M0 75H100M0 100H100" />
          {tracks
            .map((game, at) => (
              <polyline key={game.player} points={`0,100 ${points(game).join(" ")}`} style={stroke(at)} />
            ))
            .reverse()}
        </svg>
        {axis(formatTime(0), formatTime(longest / 2), formatTime(longest))}
        <ul>
          {tracks.map((game, at) => (
            <li key={game.player}>
              <svg viewBox="0 0 32 4" aria-hidden="true">
                <polyline points="1,2 31,2" style={stroke(at)} />
              </svg>
              <bdi>{name(game)}</bdi>
            </li>
          ))}
        </ul>
      </figure>
    </Section>
  );
}
