import { cleanCode } from "../codes.js";
import { h } from "../dom.js";
import { link, Refusal } from "../net/link.js";
import { openSocket } from "../net/socket.js";
import { remember } from "../storage.js";
import { t } from "../text/text.js";
import { action, button, toast } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { codeInput } from "../ui/fields.js";

/** A pairing code has 12 characters and a recovery code 20, so a slip of a few does not confuse them. */
const LONGEST_PAIRING_CODE = 16;

/**
 * Trades a secret for a token, and becomes that player. It uses a socket of its own, so that a wrong
 * secret leaves the present player signed in.
 * @param {{pair: string} | {recovery: string} | {passphrase: string}} secret
 */
async function signIn(secret) {
  /** @type {import("../protocol.js").Welcome} */
  const { token } = await new Promise((resolve, reject) => {
    const socket = openSocket({
      onOpen: () =>
        socket
          .request("hello", { protocol: 1, ...secret })
          .then(resolve, reject)
          .finally(socket.close),
      onPush() {},
      onClose: () => reject(new Refusal({ code: "offline" })),
    });
  });
  remember("token", token);
  link.connect();
  await link.whenOnline();
}

/** Whether this browser's player has a name or a game that signing in as another would lose. */
async function hasSomethingToLose() {
  if (!link.online) return false;
  const { total, unfinished, clubs } = await link.request("profile", { limit: 0 });
  return link.me.named || total + unfinished.length + clubs.length > 0;
}

/**
 * Signs in by a pairing code or a recovery code.
 * @param {string} typed
 * @param {boolean} [alwaysAsk] Asks first even if this browser's player has done nothing yet.
 * @returns {Promise<boolean>} False if the person thought better of it.
 */
export async function signInByCode(typed, alwaysAsk = false) {
  const ask = alwaysAsk || (await hasSomethingToLose());
  if (ask && !(await confirmDialog(t("signIn.switch"), t("signIn.replace"), t("signIn.yes")))) return false;
  const code = cleanCode(typed.split("#pair=").pop() ?? "");
  await signIn(code.length > LONGEST_PAIRING_CODE ? { recovery: code } : { pair: code });
  setTimeout(() => toast(t("signIn.done", { name: link.me.name }))); // After any dialog has closed.
  return true;
}

/**
 * @param {HTMLInputElement} box
 * @param {() => Promise<unknown>} submit
 */
function secretForm(box, submit) {
  const go = h("button", { class: "button primary" }, t("resume"));
  return h("form", { class: "inline", onsubmit: action(submit) }, box, go);
}

export function showSignIn() {
  const box = codeInput(t("signIn.code"), { autofocus: true, "data-input": "secret" });
  const form = secretForm(box, async () => (await signInByCode(box.value)) && dialog.close());
  const dialog = openDialog(t("signIn"), h("p", { class: "muted" }, t("signIn.how")), form);
}

function passphraseParts() {
  const box = codeInput(t("passphrase"), {
    autofocus: true,
    autocapitalize: "none",
    "data-input": "passphrase",
  });
  return [h("p", null, t("passphrase.why")), secretForm(box, () => signIn({ passphrase: box.value }))];
}

function goneParts() {
  const startAgain = () => location.assign("/");
  return [h("p", null, t("gone.means")), button(t("gone.again"), startAgain, "primary", "start-again")];
}

/** Stays up until there is a player: by the server's passphrase, by a code, or from another tab. */
export function showSignedOut() {
  if (!link.signedOut || document.querySelector("[data-signed-out]")) return;
  const locked = link.signedOut.reason === "passphrase";
  const dialog = openDialog(
    t(locked ? "passphrase.title" : "gone"),
    locked ? passphraseParts() : goneParts(),
    button(t("signIn"), showSignIn, "quiet small", "sign-in"),
  );
  dialog.dataset.signedOut = "";
  dialog.querySelector("header button")?.remove();
  dialog.addEventListener("close", showSignedOut);
  link.whenOnline().then(() => dialog.close());
}
