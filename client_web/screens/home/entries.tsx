/** Lines that the home page shares with Friends and Me. */

import { Entry } from "../../components/Entries";
import { Section } from "../../components/Page";
import { gameName } from "../../games/catalogue";
import type { GameLine, SeriesSummary } from "../../generated/protocol";
import { joined, t } from "../../text/text";
import { roomCaption } from "../room/kinds";
import { SeriesList } from "../series/SeriesList";

export const UnfinishedEntry = ({ line }: { line: GameLine }) => (
  <Entry
    href={`/r/${line.room}`}
    game={line.game}
    title={gameName(line.game)}
    details={[joined(roomCaption(line), `${line.progress}%`)]}
  />
);

export function OwnSeries({ all, limit }: { all: SeriesSummary[]; limit?: number }) {
  // Each tap on "Race friends" makes a series. Of those that nobody else joined, only the newest is of use.
  const unused = all.filter(({ round, members, next_at }) => round === 0 && members === 1 && !next_at);
  const list = [...all.filter((series) => !unused.includes(series)), ...unused.slice(0, 1)];
  if (!list.length) return null;
  return (
    <Section title={t("home.series")}>
      <SeriesList list={list} limit={limit} />
    </Section>
  );
}
