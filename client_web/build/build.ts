/**
 * Builds the page into the Python package: `npm run build [-- FOLDER] [--readable] [--analyze] [--check]`.
 *
 * FOLDER is another place for it, which the server takes from SAMEDEAL_PAGE_DIR. `--readable` does not
 * minify. `--analyze` lists what is in each file. `--check` writes nothing, and fails
 * if what is there was not built from the present sources.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as esbuild from "esbuild";
import * as terser from "terser";
import { bundleOf } from "./bundles";
import { bundling, stem, styling } from "./plugin";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
/** The oldest browsers that the page runs in. docs/playing.md names them too. */
const TARGET = ["safari16.4", "chrome111", "firefox121"];
const COPIED = /^(index\.html|manifest\.webmanifest|icons\/.+)$/;
const ENTRIES = ["connect.ts", "main.tsx"];
const PAGES = "preloads.json";

type Route = { source: string; query?: RegExp; load: () => unknown; areas: string[] };
// By a path that the compiler cannot follow, or it would check every screen against Node.js's types.
const { ROUTES }: { ROUTES: Route[] } = await import(join(ROOT, "routes.ts"));

function filesIn(folder: string) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const files = entries.filter((entry) => entry.isFile());
  return files.map((file) => relative(folder, join(file.parentPath, file.name))).sort();
}

/** The file that holds a bundle or a module. The entries of those in ENTRIES only import it, and are left out. */
const outputOf = (outputs: esbuild.Metafile["outputs"], name: string) =>
  Object.keys(outputs).find((path) =>
    ENTRIES.includes(name)
      ? name in outputs[path].inputs && !outputs[path].entryPoint
      : outputs[path].entryPoint === name,
  ) ?? "";

/**
 * The addresses for which the server gives the page, and what its HTML should preload for each, and for
 * each language. The largest files come first, because a browser fetches only six at a time over HTTP/1.1.
 */
function pages(outputs: esbuild.Metafile["outputs"], modules: string[]) {
  const withImports = (path: string): string[] => [
    path,
    ...outputs[path].imports.flatMap((each) =>
      each.kind === "import-statement" ? withImports(each.path) : [],
    ),
  ];
  function filesOf(...entries: string[]) {
    const paths = entries.map((entry) => outputOf(outputs, entry));
    const files = [...new Set(paths.flatMap(withImports))];
    return files.sort((a, b) => outputs[b].bytes - outputs[a].bytes).map((file) => basename(file));
  }
  const languages = readdirSync(join(ROOT, "text")).filter((name) => !name.includes("."));
  const routes = ROUTES.map(({ source, query, load, areas }) => {
    const imported = stem(/import\("\.\/(.+?)"\)/.exec(String(load))?.[1] ?? "");
    const module = modules.find((each) => stem(each) === imported);
    if (!module) throw new Error(`The route ${source} imports no module`);
    const files = languages.map((language) => {
      const needed = [module, ...areas.map((area) => `text/${language}/${area}.ts`)];
      return [language, filesOf("main.tsx", ...needed.map((each) => `bundle:${bundleOf(each)}`)).join(" ")];
    });
    return { path: source, query: query?.source ?? "", files: Object.fromEntries(files) };
  });
  return { first: filesOf("connect.ts"), routes };
}

/** A second pass, after esbuild's, takes 2 KB off a first load. */
const compressed = async (code: string) =>
  (await terser.minify(code, { module: true, ecma: 2020, compress: { passes: 2 } })).code ?? "";

async function build(minify: boolean) {
  const sources = filesIn(ROOT);
  const options = {
    absWorkingDir: ROOT,
    bundle: true,
    minify,
    target: TARGET,
    charset: "utf8",
    write: false,
  } as const;
  const styleSheet = async (path: string) =>
    (await esbuild.build({ ...options, entryPoints: [path] })).outputFiles[0].text;
  const modules = sources.filter(
    (path) => /(?<!\.d)\.(json|tsx?)$/.test(path) && !/^(build|worker)\//.test(path),
  );
  const { outputFiles, metafile } = await esbuild.build({
    ...options,
    entryPoints: ENTRIES,
    outdir: "built",
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: [bundling(ROOT, modules), styling(ROOT, styleSheet)],
  });
  if (flags.analyze) console.log(await esbuild.analyzeMetafile(metafile));
  const files = new Map<string, Buffer>();
  for (const { path, text } of outputFiles)
    files.set(basename(path), Buffer.from(minify ? await compressed(text) : text));
  const worker = await esbuild.build({ ...options, entryPoints: ["worker/sw.ts"] });
  files.set("sw.js", Buffer.from(worker.outputFiles[0].contents));
  files.set(PAGES, Buffer.from(`${JSON.stringify(pages(metafile.outputs, modules), null, 1)}\n`));
  for (const path of sources.filter((path) => COPIED.test(path)))
    files.set(path, readFileSync(join(ROOT, path)));
  for (const entry of ENTRIES) {
    const holder = basename(outputOf(metafile.outputs, entry));
    files.set("index.html", Buffer.from(String(files.get("index.html")).replace(`{{${entry}}}`, holder)));
    files.delete(`${stem(entry)}.js`);
  }
  return files;
}

const { values: flags, positionals } = parseArgs({
  options: { check: { type: "boolean" }, readable: { type: "boolean" }, analyze: { type: "boolean" } },
  allowPositionals: true,
});
const folder = resolve(positionals[0] ?? join(ROOT, "../server/samedeal/static"));
const present = filesIn(folder);
const files = await build(!flags.readable);

if (flags.check) {
  const fresh = (path: string) =>
    present.includes(path) && files.get(path)?.equals(readFileSync(join(folder, path)));
  const stale = [...new Set([...present, ...files.keys()])].filter((path) => !fresh(path));
  if (stale.length) {
    console.error(
      `The built page is stale (${stale.join(", ")}). Run "npm run build" and commit the result.`,
    );
    process.exitCode = 1;
  }
} else if (present.length && !present.includes(PAGES)) {
  console.error(`${folder} holds other files, which a build would delete. Name an empty folder.`);
  process.exitCode = 1;
} else {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
