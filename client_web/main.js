import "./connect.js";
import { load } from "./loader.js";
import { link } from "./net/link.js";
import { prefs } from "./prefs.js";
import { render, startRouter } from "./router.js";
import { loadText, t } from "./text/text.js";
import { showRefusal, toast } from "./ui/controls.js";
import { showSignal } from "./ui/signal.js";

const textLoaded = loadText("page");
const signInDialogs = () => textLoaded.then(() => load(import("./identity/sign-in.js"), "identity"));

/**
 * The link starts before this module, so what it would tell may have happened already.
 * @param {unknown} already
 * @param {string} event
 */
const once = (already, event) => already || new Promise((resolve) => link.on(event, resolve));

/**
 * Follows a pairing link. Its code leaves the address at once, to stay out of the browser's history.
 * @param {boolean} alwaysAsk A link must not silently take over a browser that already had a player.
 */
async function pairByLink(alwaysAsk) {
  const code = new URLSearchParams(location.hash.slice(1)).get("pair");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  const answered = Promise.race([link.whenOnline(), once(link.signedOut, "signed-out")]);
  const [{ signInByCode }] = await Promise.all([signInDialogs(), answered]);
  await signInByCode(code, alwaysAsk).catch(showRefusal);
}

async function askToSignIn() {
  if (link.signedOut) (await signInDialogs()).showSignedOut();
}

link.on("signed-out", askToSignIn);
askToSignIn();
pairByLink(link.returning);
addEventListener("hashchange", () => pairByLink(link.online));

textLoaded.then(async () => {
  prefs.on("language", () => render({ staying: true }));
  link.on("replaced", () => render());
  showSignal();
  startRouter();
  await link.whenOnline();
  if (link.forgotten) toast(t("signal.forgotten"));
});
