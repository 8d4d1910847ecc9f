/**
 * Builds the page into the Python package: `npm run build [-- FOLDER] [--readable] [--check]`.
 *
 * FOLDER is another place for it, which the server takes from SAMEDEAL_PAGE_DIR. `--readable` does not
 * minify. `--check` writes nothing, and fails if what is there was not built from the present sources.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as esbuild from "esbuild";
import { FIRST_PARTS } from "../parts.js";
import { BUNDLES, NEXT_STYLES } from "./bundles.js";
import { bundling } from "./plugin.js";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const COPIED = /^(index\.html|manifest\.webmanifest|icons\/.+)$/;
const PRELOADS = "preloads.json";

/** @param {string} folder */
function filesIn(folder) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const files = entries.filter((entry) => entry.isFile());
  return files.map((file) => relative(folder, join(file.parentPath, file.name))).sort();
}

/**
 * What the server's HTML should preload, for each address and each language. The largest files come
 * first, because a browser fetches only six at a time over HTTP/1.1.
 * @param {esbuild.Metafile["outputs"]} outputs
 */
function preloads(outputs) {
  /** @type {(path: string) => string[]} */
  const withImports = (path) => [
    path,
    ...outputs[path].imports.flatMap((each) =>
      each.kind === "import-statement" ? withImports(each.path) : [],
    ),
  ];
  /** @param {string} entry */
  function filesOf(entry) {
    const path = Object.keys(outputs).find((each) => outputs[each].entryPoint === entry);
    const files = [...new Set(path ? withImports(path) : [])];
    return files.sort((a, b) => outputs[b].bytes - outputs[a].bytes).map((file) => basename(file));
  }
  const languages = readdirSync(join(ROOT, "text")).filter((name) => !name.includes("."));
  const screens = Object.entries(BUNDLES).map(([name, { at }]) => [at.source, filesOf(`bundle:${name}`)]);
  return {
    first: filesOf("connect.js"),
    text: Object.fromEntries(languages.map((language) => [language, filesOf(`bundle:text-${language}`)])),
    screens: Object.fromEntries([...screens, ["", filesOf("main.js")]]),
  };
}

/** @param {boolean} minify */
async function build(minify) {
  const sources = filesIn(ROOT);
  const options = /** @type {const} */ ({
    absWorkingDir: ROOT,
    bundle: true,
    minify,
    charset: "utf8",
    write: false,
  });
  const modules = sources.filter((path) => /\.(js|tsx?)$/.test(path) && !path.startsWith("build/"));
  const { outputFiles, metafile } = await esbuild.build({
    ...options,
    entryPoints: ["connect.js", "main.js"],
    outdir: "built",
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: [bundling(ROOT, modules)],
  });
  /** @type {Map<string, Buffer>} */
  const files = new Map(outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents)]));
  files.set(PRELOADS, Buffer.from(`${JSON.stringify(preloads(metafile.outputs), null, 1)}\n`));

  const styles = new Set([
    ...NEXT_STYLES,
    ...sources.filter((path) => path.endsWith(".css")).map((path) => basename(path, ".css")),
  ]);
  const sheets = {
    "first.css": FIRST_PARTS,
    "rest.css": [...styles].filter((part) => !FIRST_PARTS.includes(part)),
  };
  for (const [name, parts] of Object.entries(sheets)) {
    const contents = parts.map((part) => `@import "./style/${part}.css";`).join("\n");
    const sheet = await esbuild.build({ ...options, stdin: { contents, loader: "css", resolveDir: ROOT } });
    files.set(name, Buffer.from(sheet.outputFiles[0].contents));
  }

  for (const path of sources.filter((path) => COPIED.test(path)))
    files.set(path, readFileSync(join(ROOT, path)));
  return files;
}

const { values: flags, positionals } = parseArgs({
  options: { check: { type: "boolean" }, readable: { type: "boolean" } },
  allowPositionals: true,
});
const folder = resolve(positionals[0] ?? join(ROOT, "../server/samedeal/static"));
const present = filesIn(folder);
const files = await build(!flags.readable);

if (flags.check) {
  const fresh = (/** @type {string} */ path) =>
    present.includes(path) && files.get(path)?.equals(readFileSync(join(folder, path)));
  const stale = [...new Set([...present, ...files.keys()])].filter((path) => !fresh(path));
  if (stale.length) {
    console.error(
      `The built page is stale (${stale.join(", ")}). Run "npm run build" and commit the result.`,
    );
    process.exitCode = 1;
  }
} else if (present.length && !present.includes(PRELOADS)) {
  console.error(`${folder} holds other files, which a build would delete. Name an empty folder.`);
  process.exitCode = 1;
} else {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
