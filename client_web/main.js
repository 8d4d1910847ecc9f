import { link } from "./net/link.js";
import { prefs } from "./prefs.js";
import { render, startRouter } from "./router.js";
import { recall } from "./storage.js";
import { loadText, t } from "./text/text.js";
import { showRefusal, toast } from "./ui/controls.js";
import { confirmDialog } from "./ui/dialog.js";
import { showSignal } from "./ui/signal.js";

/** Takes a pairing code out of the address, so that it stays out of the browser's history. */
function takePairCode() {
  const code = new URLSearchParams(location.hash.slice(1)).get("pair");
  if (code) history.replaceState(null, "", location.pathname);
  return code;
}

/**
 * A link must not silently take over a browser that already has a player.
 * @param {string | null} code
 */
async function offerPairing(code) {
  if (!code) return;
  if (await confirmDialog(t("pair.title"), t("pair.replace"), t("pair.yes"))) link.connect(code);
}

const textLoaded = loadText("page");
const pairCode = takePairCode();
const known = recall("token") !== null;

link.on(
  "refused",
  (refusal) => refusal.code === "unknown_token" && textLoaded.then(() => showRefusal(refusal)),
);
link.on("replaced", () => render());
link.on("paired", () => textLoaded.then(() => toast(t("pair.done", { name: link.me.name }))));
link.connect(known ? null : pairCode);
await textLoaded;

prefs.on("language", () => render({ staying: true }));
addEventListener("hashchange", () => offerPairing(takePairCode()));
showSignal();
startRouter();
if (known) offerPairing(pairCode);
