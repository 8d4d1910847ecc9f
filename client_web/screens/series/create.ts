import { randomId } from "../../lib/codes";
import { navigate } from "../../lib/navigation";
import { client } from "../../net/client";
import type { Fields } from "../../net/socket";

export async function createSeries(settings: Fields<"create_series">) {
  navigate(`/s/${(await client.ask("create_series", { ...settings, key: randomId() })).series}`);
}

export const raceFriends = (game: string) => createSeries({ game });
