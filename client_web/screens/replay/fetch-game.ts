import { client } from "../../net/client";
import { extend } from "./games";

export async function fetchGame(room: string, player: string, signal?: AbortSignal) {
  const { name, total, table, steps } = await client.ask("steps", { room, player }, signal);
  const positions = extend([{ ...table, time_ms: 0, move: "" }], steps);
  while (positions.length <= total)
    extend(
      positions,
      (await client.ask("steps", { room, player, offset: positions.length - 1 }, signal)).steps,
    );
  return { name, positions };
}
