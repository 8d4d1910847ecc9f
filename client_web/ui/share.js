import { fill, h, svg } from "../dom.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { button, toast } from "./controls.js";
import { icon } from "./icons.js";

const QR_MARGIN = 3;

/** @param {string} address */
const onlyHere = (address) =>
  /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);

/**
 * An address on this server that other people's devices can open, if the server has one.
 * @param {string} path
 */
export function outsideAddress(path) {
  const { public_url, lan_url } = link.me;
  const base = public_url ?? (onlyHere(location.origin) ? lan_url : null) ?? location.origin;
  return base.replace(/\/$/, "") + path;
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has no clipboard API. Beside the focus is the one place that a dialog leaves usable.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const holder = h("textarea", { class: "sr-only", readonly: true }, text);
    (document.querySelector("dialog[open]") ?? document.body).append(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    focused.focus();
    if (!copied) return void prompt(t("share.byHand"), text);
  }
  toast(t("share.copied"));
}

/** @param {string} address */
export function qrCode(address) {
  const picture = svg("svg", { class: "qr", role: "img", "aria-label": t("share.qr") });
  link
    .whenOnline()
    .then(() => link.request("qr", { text: address }))
    .then((/** @type {{rows: string[]}} */ { rows }) => {
      const side = rows.length + 2 * QR_MARGIN;
      const runs = rows.flatMap((row, y) =>
        [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
      );
      picture.setAttribute("viewBox", `${-QR_MARGIN} ${-QR_MARGIN} ${side} ${side}`);
      fill(picture, svg("path", { d: runs.join("") }));
    })
    .catch(() => picture.remove());
  return picture;
}

/**
 * Says so if others cannot open an address, and what the server's operator can do about it.
 * @param {string} address
 */
function addressWarning(address) {
  const warning = (/** @type {import("../dom.js").Child[]} */ ...words) =>
    h("p", { class: "warning" }, ...words);
  const code = (/** @type {string} */ text) => h("code", null, text);
  if (onlyHere(address)) {
    const flag = "--host 0.0.0.0";
    return warning(
      t("share.localhost"),
      code(`./run ${flag}`),
      t("share.installed"),
      code(`samedeal serve ${flag}`),
    );
  }
  // Over https this page is at a public address, such as a tunnel's new one, so links should lead here too.
  const elsewhere = location.protocol === "https:" && new URL(address).origin !== location.origin;
  return elsewhere && warning(t("share.elsewhere"), code(`--public-url ${location.origin}`));
}

/**
 * A link to copy, send or scan.
 * @param {string} path
 * @param {string} [code] The room's code, for those who would rather type.
 */
export function shareBox(path, code) {
  const address = outsideAddress(path);
  const shown = h("input", {
    readonly: true,
    value: address,
    "aria-label": t("share.link"),
    onfocus: () => shown.select(),
  });
  const send = () => navigator.share({ url: address }).catch(() => {});
  return h(
    "div",
    { class: "share" },
    qrCode(address),
    h(
      "div",
      null,
      code &&
        h(
          "p",
          null,
          h("small", { class: "muted" }, t("share.code")),
          h("b", { class: "code" }, `${code.slice(0, 4)}-${code.slice(4)}`),
        ),
      h(
        "div",
        { class: "actions" },
        button([icon("copy"), t("share.copy")], () => copy(address), "primary", "copy"),
        "share" in navigator && button([icon("share"), t("share.send")], send),
      ),
    ),
    shown,
    addressWarning(address),
  );
}
