/** Cyrillic and Greek letters and digits, over the Latin ones that they pass for in either case. */
const TWINS = "авеёзікмнорстухѕјԁһαβεζηικμνορτυχ013i|";
const LATIN = "abeë3lkmhopctyxsjdhabezhlkmnoptyxol3ll";

const keys = new Map<string, string>();

/** What is left of a name to the eye. Two names with the same key look alike. */
export function lookalikeKey(name: string) {
  let key = keys.get(name);
  if (key === undefined) {
    const visible = name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
    key = [...visible].map((sign) => LATIN[TWINS.indexOf(sign)] ?? sign).join("");
    keys.set(name, key);
  }
  return key;
}
