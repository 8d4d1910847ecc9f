import { findCode } from "../codes.js";
import { h } from "../dom.js";
import { load } from "../loader.js";
import { navigate } from "../navigation.js";
import { t } from "../text/text.js";
import { action } from "./controls.js";
import { codeInput } from "./fields.js";

const LONGEST_CODE = 40;
/** Of a pairing code and a recovery code, which people also put in this box. */
const SECRET_LENGTHS = [12, 20];

/** Where each kind of code leads. @type {Record<string, (code: string, watch: boolean) => string>} */
const ADDRESSES = {
  room: (code, watch) => `/r/${code}${watch ? "/watch" : ""}`,
  series: (code, watch) => `/s/${code}${watch ? "/tv" : ""}`,
  club: (code) => `/c/${code}`,
};

/**
 * Opens a room, a series or a club by its code or link. A wrong code stays in the box to be corrected.
 * @param {import("../scope.js").Scope} scope
 * @param {string} label
 */
export function codeForm(scope, label, { watch = false } = {}) {
  const box = codeInput(t("join.code"), { placeholder: "ABCD-1234", "data-input": "code" });
  const onsubmit = action(async () => {
    const { code, path } = findCode(box.value);
    if (!path && (SECRET_LENGTHS.includes(code.length) || box.value.includes("#pair="))) {
      const { signInByCode } = await load(import("../screens/identity/sign-in"), "identity");
      return signInByCode(box.value);
    }
    const { kind } = await scope.ask("lookup_code", { code: code.slice(0, LONGEST_CODE) });
    navigate((!watch && path) || ADDRESSES[kind](code, watch));
  });
  return h("form", { class: "inline", onsubmit }, box, h("button", { class: "button primary" }, label));
}
