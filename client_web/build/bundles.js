/**
 * Which modules travel together. Left to itself, esbuild makes a file for each `import()` and one for each
 * set of modules that they share, which is some eighty files, and many round trips on a phone.
 */

/** The parts of the catalogue that the way to a first table needs. The others share a second file. */
const FIRST_TEXT = ["page", "home", "lobby", "series", "series-list", "stage", "table"];

/**
 * A module that is imported on demand goes, with all that it imports, to the first bundle whose `holds`
 * matches. `after` names the bundle that is always loaded with this one, and `also` matches small modules that
 * later bundles share: both save what is shared from needing a file of its own. `at` matches the addresses
 * whose HTML preloads the bundle.
 * @type {Record<string, {holds: RegExp, after: string, also?: RegExp, at: RegExp}>}
 */
export const BUNDLES = {
  table: {
    holds: /^(room\/(?!outside)|stage\/(view|race|ghosts)|table\/(load|celebrate|finish))/,
    after: "main",
    also: /^ui\/(art|badges|fields|game-picker|lists|live|name|people|share)\./,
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

/** Style sheets that later ones override. The rest follow, by name. */
export const FIRST_STYLES = ["base", "page", "parts", "cards", "table", "stage", "results", "watch"];

/**
 * The name of a module's bundle. Each language and each game has its own.
 * @param {string} module Its path in client_web.
 */
export function bundleOf(module) {
  const [, language, part] = /^text\/(\w+)\/(.+)\.js$/.exec(module) ?? [];
  if (language) return FIRST_TEXT.includes(part) ? `text-${language}` : `text-${language}-rest`;
  const [, family, itsLanguage] = /^games\/([^/]+)\/(?:text\/(\w+))?/.exec(module) ?? [];
  if (family) return itsLanguage ? `text-${itsLanguage}-${family}` : `game-${family}`;
  return Object.keys(BUNDLES).find((name) => BUNDLES[name].holds.test(module)) ?? "";
}

/** @param {string} bundle */
export const loadedBefore = (bundle) =>
  BUNDLES[bundle]?.after ?? (bundle.startsWith("game-") ? "table" : null);
