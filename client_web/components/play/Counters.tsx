import { useEffect } from "preact/hooks";
import { usePref, useRedraw, useSubscription } from "../../lib/hooks";
import type { Source } from "../../table/source";
import { formatSeconds, formatTime, t } from "../../text/text";

/** The time left is shown from this long before the end. */
const WARNING_MS = 5 * 60_000;
/** Less time than this, lost to the network, is not worth a word. */
const LEAST_LOST_MS = 1000;

/** The counters in words, for a screen reader. */
export function describeCounters(source: Source) {
  const { score, moves } = source.view();
  const time = formatTime(source.clock().elapsedMs);
  return `${t("stat.score")} ${score}, ${t("stat.moves")} ${moves}, ${t("stat.time")} ${time}`;
}

export function Counters({ source }: { source: Source }) {
  const { score, moves, status, lostMs = 0 } = source.view();
  const { elapsedMs, running, leftMs = Number.POSITIVE_INFINITY } = source.clock();
  const redraw = useRedraw();
  const ending = running && leftMs <= WARNING_MS;
  const hidden = usePref("clock") === "hidden" && status === "playing";

  useSubscription((changed) => source.on("change", changed), [source]);
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(redraw, 1000 - (source.clock().elapsedMs % 1000));
    return () => clearTimeout(timer);
  });

  return (
    <dl class="counters">
      <div>
        <dt>{t("stat.score")}</dt>
        <dd data-stat="score">{score}</dd>
      </div>
      <div>
        <dt>{t("stat.moves")}</dt>
        <dd data-stat="moves">{moves}</dd>
      </div>
      <div hidden={hidden && !ending}>
        <dt>{t("stat.time")}</dt>
        <dd data-stat="time" hidden={hidden}>
          {formatTime(elapsedMs)}
        </dd>
        {ending && <dd class="time-left">{t("stat.left", { time: formatTime(leftMs + 999) })}</dd>}
      </div>
      {lostMs >= LEAST_LOST_MS && (
        <div class="network" title={t("stat.network.means")}>
          <dt>{t("stat.network")}</dt>
          <dd data-stat="network">{t("stat.lost", { seconds: formatSeconds(lostMs, 1) })}</dd>
        </div>
      )}
    </dl>
  );
}
