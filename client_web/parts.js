/**
 * A part is a style sheet and a text catalogue of one name. These are the parts that the way to a first
 * table needs, in the order of their style sheets. The build puts them in one file, and the rest in a second.
 */
export const FIRST_PARTS = [
  "base",
  "page",
  "picker",
  "parts",
  "cards",
  "table",
  "stage",
  "lobby",
  "series-list",
  "series",
  "home",
];
