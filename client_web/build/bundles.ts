/**
 * Which modules travel together. Left to itself, esbuild makes a file for each `import()` and one for each
 * set of modules that they share, which is some eighty files, and many round trips on a phone.
 */

import { ALONE, RACE } from "../text/areas";

/**
 * A module that is imported on demand goes to the first bundle whose `holds` matches. `after` names the
 * bundles that always load with this one. All load after "main", which is the frame and the table.
 */
const BUNDLES: Record<string, { holds: RegExp; after: string[] }> = {
  // A series needs none of these.
  room: { holds: /^screens\/(room\/\w+Screen|lobby\/RoomLobby|series\/call)/, after: ["race"] },
  race: { holds: /^screens\/(room|stage|lobby|series)\//, after: ["main"] },
  alone: {
    holds: /^(screens\/play\/|components\/(Settings|play\/Shortcuts)|table\/celebrate)/,
    after: ["main"],
  },
  home: { holds: /^screens\/home\//, after: ["alone"] },
  results: { holds: /^screens\/(results|today|setup)\//, after: ["home", "room"] },
  community: { holds: /^(screens\/(club|friends|me|ladder|identity)|components)\//, after: ["results"] },
  admin: { holds: /^screens\/admin\//, after: ["results"] },
  rest: { holds: /./, after: ["results"] },
};

/** The name of a module's bundle, given its path in client_web. Each language and each game has its own. */
export function bundleOf(module: string) {
  const [, language, area] = /^text\/(\w+)\/(.+)\.ts$/.exec(module) ?? [];
  if (language) return `text-${language}-${area in RACE ? "race" : area in ALONE ? "alone" : "rest"}`;
  const [, dealsOf] = /^games\/deals\/(.+)\.json$/.exec(module) ?? [];
  if (dealsOf) return `deals-${dealsOf}`;
  const [, family, itsLanguage] = /^games\/([^/]+)\/(?:text\/(\w+))?/.exec(module) ?? [];
  if (family) return itsLanguage ? `text-${itsLanguage}-${family}` : `game-${family}`;
  return Object.keys(BUNDLES).find((name) => BUNDLES[name].holds.test(module)) ?? "";
}

export const loadedBefore = (bundle: string) =>
  BUNDLES[bundle]?.after ?? (bundle.startsWith("game-") ? ["main"] : []);

const loadedWith = (bundle: string): string[] => [bundle, ...loadedBefore(bundle).flatMap(loadedWith)];

/** Where a module that several bundles need goes, to save it a file of its own: the last to load with all. */
export function commonBundle([first, ...others]: string[]) {
  const common = loadedWith(first).filter((name) =>
    others.every((other) => loadedWith(other).includes(name)),
  );
  return common.sort((a, b) => loadedWith(b).length - loadedWith(a).length)[0];
}
