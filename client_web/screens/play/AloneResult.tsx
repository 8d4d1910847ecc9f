import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { announce } from "../../lib/announce";
import { install, takeInstallOffer } from "../../lib/install";
import { useOnline, useRequest } from "../../net/hooks";
import { mayAnimate } from "../../table/sprite";
import { formatTime, joined, t } from "../../text/text";
import { isSent, type KeptGame, stored } from "./kept";
import { playAlone } from "./start";

/** A win is enjoyed for this long before anything covers the table. */
const APPLAUSE_MS = 1300;

function InstallOffer() {
  const [offer, setOffer] = useState(takeInstallOffer);
  if (!offer) return null;
  return (
    <div class="install" data-offer="install">
      <p>{t(`alone.install.${offer}`)}</p>
      {offer === "prompt" && (
        <Button
          look="small"
          icon="download"
          action="install"
          onClick={() => install().finally(() => setOffer(null))}
        >
          {t("alone.install")}
        </Button>
      )}
    </div>
  );
}

/** @param props.fresh The game has just ended on this screen. */
export function AloneResult({ kept, score, fresh }: { kept: KeptGame; score: number; fresh: boolean }) {
  const { game, seed, room, moves, elapsedMs } = kept;
  const won = kept.status === "won";
  const sent = isSent(kept) && Boolean(room);
  const online = useOnline();
  const sheet = useRef<HTMLElement>(null);
  const [shown, setShown] = useState(!(fresh && won && mayAnimate()));
  const stats = useRequest("profile", sent && won ? { limit: 0, unfinished_limit: 0 } : null, {
    optional: true,
  }).reply?.stats[game];
  const form = useRequest("stats", sent && won ? {} : null, { optional: true }).reply?.games[game];
  const title = t(won ? "alone.won" : "alone.resigned");
  const best =
    stats &&
    stats.won > 1 &&
    joined(
      stats.best_time_ms === elapsedMs && t("alone.best.time"),
      stats.best_score === score && t("alone.best.score"),
    );

  useEffect(() => {
    announce(title);
    const timer = setTimeout(() => setShown(true), APPLAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => sheet.current?.querySelector("button")?.focus(), [shown]);

  if (!shown) return null;
  return (
    <section class="alone-result on-table sheet paper" aria-label={title} ref={sheet}>
      <h2>{title}</h2>
      {won && <p class="figure">{formatTime(elapsedMs)}</p>}
      <p class="muted">
        {joined(
          t("alone.moves", { count: moves.length }),
          !won && formatTime(elapsedMs),
          t("alone.deal", { seed }),
        )}
      </p>
      {best && <p class="chip">{best}</p>}
      {form && form.win_streak > 1 && <p>{t("alone.streak", { count: form.win_streak })}</p>}
      <div class="actions">
        <Button look="primary" action="rematch" onClick={() => playAlone(game, undefined, kept)}>
          {t("alone.new")}
        </Button>
        {sent && online && moves.length > 0 && (
          <Button action="results" href={`/r/${room}?results`}>
            {t("alone.details")}
          </Button>
        )}
      </div>
      {!sent && !online && stored && moves.length > 0 && <p class="muted">{t("alone.kept")}</p>}
      {won && <InstallOffer />}
    </section>
  );
}
