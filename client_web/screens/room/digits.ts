import type { Row } from "../../generated/protocol";

/** How many decimals of a second it takes to show that different times differ. */
export function timeDigits(rows: Row[]) {
  const group = (row: Row) => (row.status === "won" ? "won" : `${row.progress} ${row.score}`);
  const distinct = (digits: number) =>
    new Set(rows.map((row) => `${group(row)} ${Math.floor(row.time_ms / 10 ** (3 - digits))}`)).size;
  return [0, 1, 2].find((digits) => distinct(digits) === distinct(3)) ?? 3;
}
