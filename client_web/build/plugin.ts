import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { type Plugin, transformSync } from "esbuild";
import { bundleOf, commonBundle, loadedBefore } from "./bundles";

/** In esbuild's own output, which has no type or comment left to be mistaken for a call. */
const DYNAMIC_IMPORT = /\bimport\((["`])(\..+?)\1\)/g;
const STATIC_IMPORT = /\b(?:from|import)"(\..+?)"/g;
const TSCONFIG = {
  compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact", verbatimModuleSyntax: true },
} as const;

export const stem = (path: string) => path.replace(/\.tsx?$/, "");

/** An esbuild plugin that points each `import()` at its module's bundle. `modules` are paths in `root`. */
export function bundling(root: string, modules: string[]): Plugin {
  const members = new Map<string, string[]>();

  function resolve(importer: string, path: string) {
    const wanted = stem(posix.join(posix.dirname(importer), path));
    return modules.find((module) => stem(module) === wanted) ?? wanted;
  }

  function importOf(module: string) {
    const bundle = bundleOf(module);
    const held = members.get(bundle) ?? [];
    if (!held.includes(module)) members.set(bundle, [...held, module]);
    return `import("bundle:${bundle}").then((bundle) => bundle.m${members.get(bundle)?.indexOf(module)})`;
  }

  function rewrite(importer: string) {
    const { code } = transformSync(readFileSync(`${root}/${importer}`), {
      sourcefile: importer,
      loader: importer.endsWith("x") ? "tsx" : "ts",
      tsconfigRaw: TSCONFIG,
      minifyWhitespace: true,
      charset: "utf8",
    });
    return code.replace(DYNAMIC_IMPORT, (_, quote, path) => {
      const wanted = resolve(importer, path);
      if (quote === '"') return importOf(wanted);
      // A template can name any module that fits it, so the choice is made when it runs.
      const fits = new RegExp(`^${wanted.replace(/\$\{.+?\}/g, "([^/]+)")}$`);
      const choices = modules.flatMap((module) => {
        const slots = fits.exec(stem(module))?.slice(1);
        return slots ? `"${slots.join("/")}": () => ${importOf(module)}` : [];
      });
      return `({${choices}})[\`${path.match(/\$\{.+?\}/g).join("/")}\`]()`;
    });
  }

  const sources = new Map(
    modules
      .filter((module) => !module.endsWith(".json"))
      .map((module) => [`${root}/${module}`, rewrite(module)]),
  );

  /** The bundles that need each module. */
  const users = new Map<string, string[]>();
  function use(module: string, bundle: string) {
    if (users.get(module)?.includes(bundle)) return;
    users.set(module, [...(users.get(module) ?? []), bundle]);
    for (const [, path] of sources.get(`${root}/${module}`)?.matchAll(STATIC_IMPORT) ?? [])
      use(resolve(module, path), bundle);
  }
  for (const [bundle, held] of members) for (const module of held) use(module, bundle);

  function sharedIn(bundle: string) {
    const shared = [...users].filter(
      ([module, bundles]) =>
        !module.endsWith("one-deck.ts") && bundles.length > 1 && commonBundle(bundles) === bundle,
    );
    return shared.map(([module]) => `import "./${module}";`);
  }
  sources.set(`${root}/main.tsx`, [sources.get(`${root}/main.tsx`), ...sharedIn("main")].join("\n"));

  /** As `export * as mN`, which would take a helper that every page must fetch as a file of its own. */
  function exportOf(module: string, index: number) {
    const { code } = transformSync(sources.get(`${root}/${module}`) ?? "export default 0", { format: "esm" });
    const names = /^export \{([^}]*)/m.exec(code)?.[1].match(/\w+(?=,?\n)/g) ?? [];
    const fields = names.map((name) => `${name}: all${index}.${name}`);
    return `import * as all${index} from "./${module}"; export const m${index} = { ${fields} };`;
  }

  const entryOf = (bundle: string) =>
    [
      ...loadedBefore(bundle).map((name) => `import "${name === "main" ? "./main" : `bundle:${name}`}";`),
      ...sharedIn(bundle),
      ...(members.get(bundle) ?? []).map(exportOf),
    ].join("\n");

  return {
    name: "bundling",
    setup(build) {
      build.onResolve({ filter: /^bundle:/ }, ({ path }) => ({
        path: path.split(":")[1],
        namespace: "bundle",
      }));
      // The games that share this each get a copy, or every first load would carry it.
      build.onResolve({ filter: /^\.\.\/one-deck$/ }, ({ path, resolveDir }) => ({
        path: `${posix.join(resolveDir, path)}.ts`,
        suffix: `?${posix.basename(resolveDir)}`,
      }));
      build.onLoad({ filter: /./, namespace: "bundle" }, ({ path }) => ({
        contents: entryOf(path),
        resolveDir: root,
      }));
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) =>
        sources.has(path) ? { contents: sources.get(path) } : null,
      );
    },
  };
}

/** An esbuild plugin that makes each imported style sheet a module, which adds it to the page. */
export const styling = (root: string, compile: (path: string) => Promise<string>): Plugin => ({
  name: "styling",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: `import { adopt } from "./lib/styles"; adopt(${JSON.stringify(await compile(path))});`,
      resolveDir: root,
    }));
  },
});
