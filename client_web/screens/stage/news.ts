/** The few things in a race that are worth a player's attention. */

import { useEffect, useRef, useState } from "preact/hooks";
import { nameText } from "../../components/Player";
import { announce } from "../../lib/announce";
import { client } from "../../net/client";
import { playSound } from "../../table/sound";
import { formatTime, t } from "../../text/text";
import type { Lane } from "./ghosts";

const SHOWN_MS = 4000;
/** A lead is news once it has held this long, and no sooner than the gap after the last. */
const LEAD_HOLD_MS = 1500;
const LEAD_GAP_MS = 12_000;

/** Shows a line for a few seconds. Screen readers hear it too, unless it is `minor`. */
export type Tell = (text: string, sound?: Parameters<typeof playSound>[0], minor?: boolean) => void;

export function useNews(): [string, Tell] {
  const [news, setNews] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setNews(""), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  const tell: Tell = (text, sound, minor) => {
    setNews(text);
    if (!minor) announce(text);
    if (sound) playSound(sound);
  };
  return [news, tell];
}

/** Tells of rivals' finishes and runs, and of a change of lead. */
export function useRaceNews(lanes: Lane[], tell: Tell) {
  const earlier = useRef(lanes);
  useEffect(() => {
    const before = new Map(earlier.current.map((row) => [row.player, row]));
    earlier.current = lanes;
    for (const row of lanes) {
      const { status, runs } = before.get(row.player) ?? row;
      if (row.player === client.player) continue;
      if (row.status !== status && row.status !== "playing" && row.status !== "waiting") {
        const facts = { name: nameText(row, lanes), rank: row.rank ?? "–", time: formatTime(row.time_ms) };
        tell(t(`news.${row.status}`, facts));
      } else if (row.runs > runs) tell(t("news.run", { name: nameText(row, lanes) }), "run", true);
    }
  }, [lanes]);

  const [first, second] = lanes;
  const leader = second && first.status === "playing" && first.progress > second.progress ? first.player : "";
  const told = useRef({ leader: "", at: -LEAD_GAP_MS });
  useEffect(() => {
    if (!leader || leader === told.current.leader) return;
    const wait = Math.max(LEAD_HOLD_MS, told.current.at + LEAD_GAP_MS - performance.now());
    const timer = setTimeout(() => {
      told.current = { leader, at: performance.now() };
      tell(
        leader === client.player ? t("news.youLead") : t("news.lead", { name: nameText(first, lanes) }),
        "lead",
      );
    }, wait);
    return () => clearTimeout(timer);
  }, [leader]);
}
