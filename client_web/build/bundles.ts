/**
 * Which modules travel together. Left to itself, esbuild makes a file for each `import()` and one for each
 * set of modules that they share, which is some eighty files, and many round trips on a phone.
 */

import { FIRST } from "../text/areas";

/**
 * A module that is imported on demand goes, with all that it imports, to the first bundle whose `holds`
 * matches. `after` names the bundle that is always loaded with this one, and `also` matches small modules that
 * later bundles share: both save what is shared from needing a file of its own.
 */
export const BUNDLES: Record<string, { holds: RegExp; after: string; also?: RegExp }> = {
  table: {
    holds:
      /^(screens\/(play|stage|room)\/|table\/|room\/(?!outside|rematch)|stage\/(view|race|ghosts|match))/,
    after: "main",
  },
  lobby: {
    holds: /^(screens\/(home|lobby|series)\/|home\/|lobby\/view|series\/(screen|list|words))/,
    after: "table",
  },
  results: { holds: /^(screens\/(results|today)|results|stage|daily|room)\//, after: "table" },
  community: {
    holds: /^(screens\/(club|friends|me|ladder|identity)|components|clubs|profile|ladder|identity|ui)\//,
    after: "results",
  },
  admin: { holds: /^(screens\/)?admin\//, after: "table" },
  rest: { holds: /./, after: "lobby" },
};

/** The name of a module's bundle, given its path in client_web. Each language and each game has its own. */
export function bundleOf(module: string) {
  const [, language, area] = /^text\/(\w+)\/(.+)\.[jt]s$/.exec(module) ?? [];
  if (language) return area in FIRST ? `text-${language}` : `text-${language}-rest`;
  const [, dealsOf] = /^games\/deals\/(.+)\.json$/.exec(module) ?? [];
  if (dealsOf) return `deals-${dealsOf}`;
  const [, family, itsLanguage] = /^games\/([^/]+)\/(?:text\/(\w+))?/.exec(module) ?? [];
  if (family) return itsLanguage ? `text-${itsLanguage}-${family}` : `game-${family}`;
  return Object.keys(BUNDLES).find((name) => BUNDLES[name].holds.test(module)) ?? "";
}

export const loadedBefore = (bundle: string) =>
  BUNDLES[bundle]?.after ?? (bundle.startsWith("game-") ? "table" : null);
