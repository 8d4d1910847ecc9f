import { useMemo } from "preact/hooks";
import type { SeriesFrame } from "../../generated/protocol";
import { useRequest } from "../../net/hooks";
import { colourMembers } from "../series/controller";

/** Evenly round the colour wheel, from red. */
export const teamHue = (teams: string[], team: string) => 25 + (360 * teams.indexOf(team)) / teams.length;

/** The hue of each member who is in a team. */
export const teamHues = ({ teams, table }: SeriesFrame) =>
  new Map(table.flatMap(({ player, team }) => (team ? [[player, teamHue(teams, team)] as const] : [])));

/** The teams' colours in a round of a series. It gives the other players theirs too. */
export function useTeams(series: string | null) {
  const { reply } = useRequest("lookup_series", series ? { series } : null, { optional: true });
  return useMemo(() => {
    if (reply) colourMembers(reply);
    return reply && teamHues(reply);
  }, [reply]);
}
