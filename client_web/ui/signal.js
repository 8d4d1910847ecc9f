import { h, setText } from "../dom.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { explain } from "./controls.js";

/** A break shorter than this, such as a move to another node, is not worth a message. */
const GRACE_MS = 1000;
const CHECK_MS = 1500;

/** Says when there is no signal, or what is wrong at the server's end and how to cure it. */
export function showSignal() {
  const banner = h("p", { class: "signal", role: "status" });
  document.body.append(banner);

  /** Why the server refused to sign us in, if it has said. */
  let refused = "";

  function problem() {
    if (link.trouble && link.trouble !== "down")
      return t(`signal.${link.trouble}`, { origin: location.origin });
    if (link.online || link.signedOut) return "";
    return refused || t("signal.offline");
  }

  function update() {
    if (link.online) refused = "";
    setText(banner, problem());
  }

  link.on("online", update);
  link.on("trouble", update);
  link.on("signed-out", update);
  if (link.trouble) update();
  link.on("refused", async (refusal) => {
    if (refusal.code !== "unknown_token") refused = await explain(refusal);
  });
  link.on("offline", () => setTimeout(update, GRACE_MS));
  setInterval(() => {
    // Nothing announces the store's return, so ask.
    if (link.storeAway) link.checkStore();
    else if (refused || (!link.me.player && link.trouble)) update();
  }, CHECK_MS);
}
