import { announce } from "../announce.js";
import { link } from "../net/link.js";
import { isOver, Status } from "../room/states.js";
import { playSound } from "../table/sound.js";
import { formatTime, t } from "../text/text.js";
import { nameText } from "../ui/people.js";

/** @typedef {import("../protocol.js").Row & {runs?: number}} Row */

/** A lead is news once it has held this long, and no sooner than the gap after the last. */
const LEAD_HOLD_MS = 1500;
const LEAD_GAP_MS = 12000;

/**
 * Picks out of the standings the few things worth a player's attention. Screen readers hear
 * leads and finishes, and nothing for a mere move.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 * @param {(text: string) => void} tell
 * @returns {(standings: Row[]) => void}
 */
export function reportNews(scope, session, tell) {
  /** @type {Row[]} */
  let rows = [];
  const lead = { player: "", since: 0, told: "", toldAt: Number.NEGATIVE_INFINITY };
  let toldRematch = Boolean(session.room.next_room);

  /**
   * @param {string} text
   * @param {string} [sound]
   */
  function headline(text, sound) {
    tell(text);
    announce(text);
    if (sound) playSound(sound);
  }

  /**
   * @param {Row} row
   * @param {Row} before
   */
  function compare(row, before) {
    const name = nameText(row, rows);
    if (isOver(row.status) && !isOver(before.status)) {
      headline(t(`news.${row.status}`, { name, rank: row.rank ?? "", time: formatTime(row.time_ms) }));
    } else if ((row.runs ?? 0) > (before.runs ?? 0)) {
      tell(t("news.run", { name }));
      playSound("run");
    }
  }

  function checkLead() {
    const now = performance.now();
    const [first, second] = rows;
    const clear = second && first.status === Status.PLAYING && first.progress > second.progress;
    const player = clear ? first.player : "";
    if (player !== lead.player) Object.assign(lead, { player, since: now });
    if (!player || player === lead.told || now - lead.since < LEAD_HOLD_MS || now - lead.toldAt < LEAD_GAP_MS)
      return;
    Object.assign(lead, { told: player, toldAt: now });
    headline(
      player === link.me.player ? t("news.youLead") : t("news.lead", { name: nameText(first, rows) }),
      "lead",
    );
  }

  function checkRematch() {
    if (toldRematch || !session.room.next_room) return;
    toldRematch = true;
    headline(t("news.rematch"), "tick");
  }

  scope.every(500, () => {
    checkLead();
    checkRematch();
  });
  return (standings) => {
    const before = new Map(rows.map((row) => [row.player, row]));
    rows = standings;
    for (const row of rows) if (row.player !== link.me.player) compare(row, before.get(row.player) ?? row);
  };
}
