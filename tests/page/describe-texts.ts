/** Prints every language's texts, by area, as JSON. */
import { readdirSync } from "node:fs";

const FOLDER = new URL("../../client_web/text/", import.meta.url);
const texts: Record<string, Record<string, unknown>> = {};
for (const language of ["en", "uk", "ru"]) {
  texts[language] = {};
  for (const file of readdirSync(new URL(language, FOLDER)))
    texts[language][file.split(".")[0]] = (await import(`${FOLDER}${language}/${file}`)).default;
}
console.log(JSON.stringify(texts));
