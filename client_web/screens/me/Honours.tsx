import { Entries, Entry } from "../../components/Entries";
import { Icon } from "../../components/Icon";
import { Section } from "../../components/Page";
import { gameName } from "../../games/catalogue";
import type { BestGame, Honour, Medal } from "../../generated/protocol";
import { formatDay, formatMonth } from "../../text/dates";
import { formatTime, joined, locale, t } from "../../text/text";

function Title({ title: { kind, code, name, game, at, end, team } }: { title: Honour }) {
  const what = <bdi>{name ?? gameName(game)}</bdi>;
  const when = end ? formatDay(end) : new Date(at).toLocaleDateString(locale(), { dateStyle: "long" });
  return (
    <li>
      <span class="medal" data-metal="gold">
        <Icon name="trophy" />
      </span>
      <b>{code ? <a href={`/${kind === "season" ? "c" : "s"}/${code}`}>{what}</a> : what}</b>
      <small>{joined(t(`honour.${kind}`), team && t("honour.team", { team }), when)}</small>
    </li>
  );
}

/** Titles from series and clubs, and medals for full months of today's deal. */
export function Honours({ titles, medals = [] }: { titles: Honour[]; medals?: Medal[] }) {
  if (!titles.length && !medals.length) return null;
  return (
    <Section title={t("honours")}>
      <ul class="honours">
        {titles.map((title, at) => (
          <Title key={at} title={title} />
        ))}
        {medals.map(({ game, month, metal }) => (
          <li key={game + month}>
            <span class="medal" data-metal={metal}>
              <Icon name="medal" />
            </span>
            <b>
              <a href={`/daily/${game}/${month}-01`}>{formatMonth(month)}</a>
            </b>
            <small>{joined(gameName(game), t(`medal.${metal}`))}</small>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function BestGames({ games }: { games: BestGame[] }) {
  if (!games.length) return null;
  return (
    <Section title={t("honours.best")}>
      <Entries>
        {games.map(({ room, game, date, moves, time_ms, rank, players }) => (
          <Entry
            key={room}
            href={`/r/${room}`}
            game={game}
            title={joined(t("today.won", { count: moves }), formatTime(time_ms))}
            details={[
              joined(
                gameName(game),
                date && formatDay(date),
                rank && players > 1 && t("history.place", { rank, total: players }),
              ),
            ]}
          />
        ))}
      </Entries>
    </Section>
  );
}
