import { h } from "../dom.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { action } from "../ui/controls.js";
import { iconButton } from "../ui/icons.js";

/** @type {Record<string, string>} */
const EMOJI = { wave: "👋", clap: "👏", wow: "😮", oops: "🙈", fire: "🔥", gg: "🤝" };

/**
 * Shows the reactions that arrive and, to those with a seat, a tray to send one from.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 * @param {HTMLElement} tools
 * @param {(player: string, emoji: string) => void} cheer
 */
export function showReactions(scope, session, tools, cheer) {
  session.onPush("reaction", ({ player, reaction }) => cheer(player, EMOJI[reaction] ?? ""), scope);
  if (!session.status) return;

  const choices = Object.entries(EMOJI).map(([reaction, emoji]) => {
    const onclick = action(() => {
      setOpen(false);
      opener.focus();
      return link.request("react", { room: session.code, reaction });
    });
    return h("button", { class: "button quiet", "aria-label": t(`react.${reaction}`), onclick }, emoji);
  });
  const tray = h("div", { class: "tray" }, choices);
  const opener = iconButton("smile", t("react"), () => setOpen(Boolean(tray.hidden)));
  const holder = h("div", null, opener, tray);

  /** @param {boolean} open */
  function setOpen(open) {
    tray.hidden = !open;
    opener.ariaExpanded = String(open);
  }

  scope.on(document, "pointerdown", ({ target }) => holder.contains(target) || setOpen(false));
  scope.on(holder, "keydown", ({ key }) => key === "Escape" && setOpen(false));
  setOpen(false);
  tools.lastElementChild?.before(holder);
}
