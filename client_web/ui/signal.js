import { h, setText } from "../dom.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { explain } from "./controls.js";

/** A break shorter than this, such as a move to another node, is not worth a message. */
const GRACE_MS = 1000;
const PROBE_MS = 1500;

/** Says when there is no signal, or when the server cannot store moves. */
export function showSignal() {
  const banner = h("p", { class: "signal", role: "status" });
  document.body.append(banner);

  /** Why the server will not let us in, if it has said. */
  let turnedAway = "";

  function update() {
    if (link.online) turnedAway = "";
    const offline = link.online ? "" : turnedAway || t("signal.offline");
    const text = link.storeAway ? t("signal.store") : offline;
    setText(banner, text);
  }

  link.on("online", update);
  link.on("store", update);
  link.on("refused", async (refusal) => {
    if (refusal.code !== "unknown_token") turnedAway = await explain(refusal);
  });
  link.on("offline", () => setTimeout(update, GRACE_MS));
  setInterval(() => {
    // Nothing announces the store's return, so ask it something.
    if (link.storeAway) link.request("rooms").catch(() => {});
    else if (!link.me.player || turnedAway) update();
  }, PROBE_MS);
}
