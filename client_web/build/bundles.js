/**
 * Which modules travel together. Left to itself, esbuild makes a file for each `import()` and one for each
 * set of modules that they share, which is some eighty files, and many round trips on a phone.
 */

import { FIRST_PARTS } from "../parts.js";

/**
 * A module that is imported on demand goes, with all that it imports, to the first bundle whose `holds`
 * matches. `after` names the bundle that is always loaded with this one, and `also` matches small modules that
 * later bundles share: both save what is shared from needing a file of its own. `at` matches the addresses
 * whose HTML preloads the bundle.
 * @type {Record<string, {holds: RegExp, after: string, also?: RegExp, at: RegExp}>}
 */
export const BUNDLES = {
  table: {
    holds: /^(room\/(?!outside|rematch)|stage\/(view|race|ghosts|match)|table\/load)/,
    after: "main",
    also: /^(ui\/(art|badges|fields|game-picker|lists|live|name|people|share)|clubs\/panel)\./,
    at: /^\/($|\?|r\/|match)/,
  },
  lobby: {
    holds: /^(home\/|lobby\/view|series\/(screen|list|words))/,
    after: "table",
    at: /^\/($|[rs]\/)/,
  },
  results: { holds: /^(results|stage|daily|room)\//, after: "table", at: /^\/daily/ },
  community: {
    holds: /^(clubs|profile|ladder|identity|ui)\//,
    after: "results",
    at: /^\/(c\/|p\/|me|ladder)/,
  },
  admin: { holds: /^admin\//, after: "table", at: /^\/admin/ },
  rest: { holds: /./, after: "lobby", at: /^\/(watch|learn|play|s\/.+\/tv|r\/.+\/(watch|replay|review))/ },
};

/** Of the other style sheets, those that later ones override. The rest follow by name. */
export const NEXT_STYLES = ["results", "watch"];

/**
 * The name of a module's bundle. Each language and each game has its own.
 * @param {string} module Its path in client_web.
 */
export function bundleOf(module) {
  const [, language, part] = /^text\/(\w+)\/(.+)\.[jt]s$/.exec(module) ?? [];
  if (language) return FIRST_PARTS.includes(part) ? `text-${language}` : `text-${language}-rest`;
  const [, family, itsLanguage] = /^games\/([^/]+)\/(?:text\/(\w+))?/.exec(module) ?? [];
  if (family) return itsLanguage ? `text-${itsLanguage}-${family}` : `game-${family}`;
  return Object.keys(BUNDLES).find((name) => BUNDLES[name].holds.test(module)) ?? "";
}

/** @param {string} bundle */
export const loadedBefore = (bundle) =>
  BUNDLES[bundle]?.after ?? (bundle.startsWith("game-") ? "table" : null);
