/** Calls a member, wherever they are in the page, when a round of their series starts. */

import { hideBanner, showBanner } from "../../components/Banner";
import type { RoundStarted } from "../../generated/protocol";
import { onNavigation } from "../../lib/navigation";
import { client } from "../../net/client";
import { joined, t } from "../../text/text";
import { isOver } from "../room/kinds";
import { roundText, seriesTitle } from "./words";

const CHECK_EVERY_MS = 5000;

export function callToRound(round: RoundStarted) {
  const id = round.series;
  // The series' own page opens each round by itself, and its big screen calls nobody.
  const there = () => location.pathname.toUpperCase().startsWith(`/S/${id}`);
  if (there()) return;
  const text = joined(seriesTitle(round), t("series.running", { round: roundText(round, round.round) }));
  showBanner({ id, text, href: `/s/${id}?join`, label: t("rooms.join"), urgent: true, onSeen: stop });

  const timer = setInterval(async () => {
    const room = await client.request("lookup", { room: round.room }).catch(() => null);
    if (room?.state === "finished" || isOver(room?.you)) withdraw();
  }, CHECK_EVERY_MS);
  const listeners = [
    onNavigation(() => there() && withdraw()),
    client.on("round_started", (next) => next.series === id && stop()),
  ];

  function stop() {
    clearInterval(timer);
    for (const off of listeners) off();
  }

  function withdraw() {
    stop();
    hideBanner(id);
  }
}
