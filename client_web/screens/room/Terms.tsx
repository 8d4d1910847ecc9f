/** The terms of a room or a series, in a sentence and a few chips. */

import type { ComponentChildren } from "preact";
import { openDialog } from "../../components/Dialog";
import { Icon } from "../../components/Icon";
import type { RoomFrame, SeriesSummary } from "../../generated/protocol";
import { load } from "../../net/load";
import { formatDuration, t } from "../../text/text";
import { formatOf, type Rules } from "./formats";
import { isAlone, startsTogether } from "./kinds";

/** How a race is won. */
export function formatText(rules: Rules) {
  const { time_limit_s, last_call_s } = rules;
  const aim = t(`format.${formatOf(rules)}.means`, { time: formatDuration(time_limit_s ?? 0) });
  return last_call_s ? `${aim} ${t("format.lastCall", { time: formatDuration(last_call_s) })}` : aim;
}

/** Whether spectators see the players' cards with no delay. */
export const showsCards = ({ sealed, watch_delay_s }: RoomFrame | SeriesSummary) =>
  !sealed && watch_delay_s === 0;

const houseRules = ({ max_undos, max_hints, time_limit_s }: RoomFrame | SeriesSummary) => [
  time_limit_s && t("limit", { time: formatDuration(time_limit_s) }),
  max_undos === 0 ? t("rule.noUndo") : max_undos && t("rule.undos", { count: max_undos }),
  max_hints === 0 ? t("rule.noHints") : max_hints < 3 && t("rule.hints", { count: max_hints }),
];

const Chips = ({ terms, children }: { terms: unknown[]; children?: ComponentChildren }) => (
  <div class="actions">
    {children}
    {terms.filter(Boolean).map((term) => (
      <span key={term} class="chip">
        {String(term)}
      </span>
    ))}
  </div>
);

/** Says whether the deal is proven winnable and, when pressed, what that means. */
export function ProofBadge({ room: { proven_winnable: proven, seed, state } }: { room: RoomFrame }) {
  const key = proven ? "proof.yes" : "proof.no";
  async function explain() {
    await load(Promise.resolve(), "settings");
    await openDialog(t(key), () => (
      <>
        <p>{t(`${key}.means`)}</p>
        {seed !== null && state !== "finished" && <p>{t("proof.seed", { seed })}</p>}
      </>
    ));
  }
  return (
    <button type="button" class="chip" data-proven={String(proven)} onClick={explain}>
      <Icon name={proven ? "shield" : "unknown"} />
      {t(key)}
    </button>
  );
}

export function RoomTerms({ room }: { room: RoomFrame }) {
  const terms = [
    !isAlone(room) && t(`rank.${room.rank_by}`),
    ...houseRules(room),
    room.last_call_s && t("rule.lastCall", { time: formatDuration(room.last_call_s) }),
    startsTogether(room) && showsCards(room) && t("rule.cardsShown"),
    room.seed !== null && room.state !== "finished" && t("seed.known"),
    room.spectators > 0 && t("watching", { count: room.spectators }),
  ];
  return (
    <Chips terms={terms}>
      <ProofBadge room={room} />
    </Chips>
  );
}

export function SeriesTerms({ series }: { series: SeriesSummary }) {
  const terms = [
    ...houseRules(series),
    series.handicap_s > 0 && t("rule.handicap", { time: formatDuration(series.handicap_s) }),
    showsCards(series) && t("rule.cardsShown"),
    series.seed && t("seed.known"),
  ];
  return <Chips terms={terms} />;
}
