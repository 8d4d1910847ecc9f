import { navigate } from "../navigation.js";

/**
 * Makes a series and goes there. The key makes the request safe to send again when its reply is lost.
 * @param {import("../scope.js").Scope} scope
 * @param {object} settings
 */
export async function createSeries(scope, settings) {
  const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
  navigate(`/s/${(await scope.ask("create_series", { ...settings, key })).series}`);
}
