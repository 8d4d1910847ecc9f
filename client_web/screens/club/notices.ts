import { showBanner } from "../../components/Banner";
import type { Notice } from "../../generated/protocol";
import { client } from "../../net/client";
import { formatMoment } from "../../text/dates";
import { t } from "../../text/text";

function wording({ kind, name, rank, final, qualified, starts_at }: Notice) {
  const params = { name: name ?? t("club.notice.series"), rank: rank ?? "" };
  if (kind === "place" || kind === "title") return t(`club.notice.${kind}`, params);
  const call = t(`club.notice.${qualified ? "qualified" : final ? "final" : "night"}`, params);
  return starts_at ? `${call} ${formatMoment(starts_at)}` : call;
}

/** Shows each in turn. One is seen once it is opened or dismissed, and until then comes again at each visit. */
export function showNotices(notices: Notice[]) {
  for (const notice of notices) {
    const isCall = notice.kind === "call";
    const watches = notice.final && !notice.qualified;
    const path = notice.series ? `/s/${notice.series}` : `/c/${notice.club}`;
    const href = isCall ? `${path}?${watches ? "watch" : "join"}` : path;
    const seen = () => client.ask("notices", { seen: [notice.notice] });
    const label = t(!isCall ? "club.notice.open" : watches ? "rooms.watch" : "rooms.join");
    if (isCall && location.pathname.startsWith(path)) seen();
    else showBanner({ id: notice.notice, text: wording(notice), href, label, onSeen: seen });
  }
}
