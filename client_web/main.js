import { load } from "./loader.js";
import { link } from "./net/link.js";
import { prefs } from "./prefs.js";
import { render, startRouter } from "./router.js";
import { recall } from "./storage.js";
import { loadText } from "./text/text.js";
import { showRefusal } from "./ui/controls.js";
import { showSignal } from "./ui/signal.js";

const textLoaded = loadText("page");
const signInDialogs = () => textLoaded.then(() => load(import("./identity/sign-in.js"), "identity"));
const known = recall("token") !== null;
/** Resolves once the server has said who this is, or that it needs a passphrase. */
const answered = new Promise((resolve) => {
  link.on("online", resolve);
  link.on("signed-out", resolve);
});

/**
 * Follows a pairing link. Its code leaves the address at once, to stay out of the browser's history.
 * @param {boolean} alwaysAsk A link must not silently take over a browser that already had a player.
 */
async function pairByLink(alwaysAsk) {
  const code = new URLSearchParams(location.hash.slice(1)).get("pair");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  const [{ signInByCode }] = await Promise.all([signInDialogs(), answered]);
  await signInByCode(code, alwaysAsk).catch(showRefusal);
}

link.on(
  "refused",
  (refusal) => refusal.code === "unknown_token" && textLoaded.then(() => showRefusal(refusal)),
);
link.on("signed-out", async (refusal) => (await signInDialogs()).showSignedOut(refusal));
link.on("replaced", () => render());
link.connect();
pairByLink(known);
addEventListener("hashchange", () => pairByLink(link.online));

textLoaded.then(() => {
  prefs.on("language", () => render({ staying: true }));
  showSignal();
  startRouter();
});
