import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { transformSync } from "esbuild";
import { BUNDLES, bundleOf, loadedBefore } from "./bundles.js";

/** In esbuild's own output, which has no JSDoc left to be mistaken for a call. */
const DYNAMIC_IMPORT = /\bimport\((["`])(\..+?)\1\)/g;

const stem = (/** @type {string} */ path) => path.replace(/\.(js|tsx?)$/, "");

/**
 * An esbuild plugin that points each `import()` at its module's bundle.
 * @param {string} root The folder of the sources.
 * @param {string[]} modules Every module's path in it.
 * @returns {import("esbuild").Plugin}
 */
export function bundling(root, modules) {
  /** @type {Map<string, string[]>} */
  const members = new Map();

  /** @param {string} module */
  function importOf(module) {
    const bundle = bundleOf(module);
    const held = members.get(bundle) ?? [];
    if (!held.includes(module)) members.set(bundle, [...held, module]);
    return `import("bundle:${bundle}").then((bundle) => bundle.m${members.get(bundle)?.indexOf(module)})`;
  }

  /** @param {string} importer */
  function rewrite(importer) {
    const source = readFileSync(`${root}/${importer}`, "utf8");
    const { code } = transformSync(source, {
      sourcefile: importer,
      loader: importer.endsWith("x") ? "tsx" : "ts",
      jsx: "automatic",
      jsxImportSource: "preact",
      tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
      minifyWhitespace: true,
      charset: "utf8",
    });
    return code.replace(DYNAMIC_IMPORT, (_, quote, path) => {
      const wanted = stem(posix.join(posix.dirname(importer), path));
      if (quote === '"') return importOf(modules.find((module) => stem(module) === wanted) ?? wanted);
      // A template can name any module that fits it, so the choice is made when it runs.
      const fits = new RegExp(`^${wanted.replace(/\$\{.+?\}/g, "([^/]+)")}$`);
      const choices = modules.flatMap((module) => {
        const slots = fits.exec(stem(module))?.slice(1);
        return slots ? `"${slots.join("/")}": () => ${importOf(module)}` : [];
      });
      return `({${choices}})[\`${path.match(/\$\{.+?\}/g).join("/")}\`]()`;
    });
  }

  const sources = new Map(modules.map((module) => [`${root}/${module}`, rewrite(module)]));

  /** @param {string} bundle */
  function entryOf(bundle) {
    const before = loadedBefore(bundle);
    const exports = (members.get(bundle) ?? []).map(
      (module, index) => `export * as m${index} from "./${module}";`,
    );
    const shared = modules
      .filter((module) => BUNDLES[bundle]?.also?.test(module))
      .map((module) => `import "./${module}";`);
    return [
      before && `import "${before === "main" ? "./main.js" : `bundle:${before}`}";`,
      ...shared,
      ...exports,
    ].join("\n");
  }

  return {
    name: "bundling",
    setup(build) {
      build.onResolve({ filter: /^bundle:/ }, ({ path }) => ({
        path: path.split(":")[1],
        namespace: "bundle",
      }));
      build.onLoad({ filter: /./, namespace: "bundle" }, ({ path }) => ({
        contents: entryOf(path),
        resolveDir: root,
      }));
      build.onLoad({ filter: /\.(js|tsx?)$/ }, ({ path }) =>
        sources.has(path) ? { contents: sources.get(path) } : null,
      );
    },
  };
}
