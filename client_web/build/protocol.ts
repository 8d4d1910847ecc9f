/** Writes the page's protocol types from the server's schema. With `--check`, fails if they are stale. */

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const FOLDER = "client_web/generated";
const FILE = `${FOLDER}/protocol.ts`;

// Importing the node registers every request.
const PRINT = "import samedeal.node, samedeal.gateway.schema as s; print(s.schema_json().decode())";
const printed = execFileSync(".venv/bin/python", ["-c", PRINT], { encoding: "utf8" });
// A request's field descriptions are the words of its errors, and would only be noise here.
const schema = JSON.parse(printed, (key, value) => {
  if (key === "description" && typeof value === "string") return undefined;
  // The generator knows tuples by their older name.
  return value?.prefixItems ? { ...value, items: value.prefixItems, prefixItems: undefined } : value;
});
schema.$defs.Error.title = "ErrorFrame";
schema.anyOf = ["Requests", "Replies", "Pushes", "Error"].map((name) => ({ $ref: `#/$defs/${name}` }));
schema.title = "Protocol";

const types = await compile(schema, "Protocol", {
  additionalProperties: false,
  bannerComment: "// Generated from the server's structs by `npm run protocol`.",
  maxItems: 4,
  style: { printWidth: 110 },
});
const constants = Object.entries(schema["x-constants"]).map(
  ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;\n`,
);
const source = `${types}\n${constants.join("")}`;

if (!process.argv.includes("--check")) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(FILE, source);
} else if (readFileSync(FILE, "utf8") !== source) {
  console.error(`${FILE} is stale. Run: npm run protocol`);
  process.exitCode = 1;
}
