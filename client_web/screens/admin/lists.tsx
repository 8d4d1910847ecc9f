import type { ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Dialog } from "../../components/Dialog";
import { gameName } from "../../games/catalogue";
import type * as Protocol from "../../generated/protocol";
import { useRequest } from "../../net/hooks";
import { formatMoment } from "../../text/dates";
import { formatTime, joined, t } from "../../text/text";
import { roomCaption } from "../room/kinds";
import { Action, Actions } from "./Action";
import { session } from "./session";

type ItemProps = { title: string; href?: string; details: string; children?: ComponentChildren };

/** Its link opens beside the operator's page, which keeps its place. */
const Item = ({ title, href, details, children }: ItemProps) => (
  <li>
    <a href={href} target={href && "_blank"}>
      <bdi>{title}</bdi>
    </a>
    <small class="muted">{details}</small>
    {children && <div class="actions">{children}</div>}
  </li>
);

const shown = (name: string) => name || t("nameless");
const roomTitle = (room: Protocol.RoomFrame) => joined(roomCaption(room), gameName(room.game));
const groupLink = (kind: "club" | "series", code: string) =>
  kind === "club" ? `/c/${code}` : `/s/${code}?watch`;

function ReportLine({ report: { count, at, game, name } }: { report: Protocol.Report }) {
  const reported = joined(t("admin.count", { count }), formatMoment(at));
  if (!game) return <Item title={t("admin.reason.name")} details={reported} />;
  const { room, result, players } = game;
  const facts = joined(
    t(`status.${result.status}`),
    formatTime(result.time_ms),
    t("admin.counters", { moves: result.moves, undos: result.undos_used }),
    result.rank && t("rank.of", { rank: result.rank, total: players }),
    result.flagged && t("admin.flagged"),
    reported,
  );
  const view = room.state === "finished" ? `replay/${result.player}` : "watch";
  return (
    <Item title={roomTitle(room)} href={`/r/${room.room}/${view}`} details={facts}>
      <Action action="strike" subject={shown(name)} player={result.player} room={room.room} />
    </Item>
  );
}

const BanActions = ({ banned, ...target }: { banned: boolean; player: string; subject: string }) => (
  <>
    <Action action={banned ? "unban" : "ban"} {...target} />
    <Action action="banAndStrike" {...target} />
  </>
);

type TeamsProps = { teams?: string[]; club?: string | null; series?: string | null };

const Teams = ({ teams = [], ...group }: TeamsProps) => (
  <>
    {teams.map((team) => (
      <Item key={team} title={team} details={t("admin.team")}>
        <Action action="rename" subject={team} team={team} {...group} />
      </Item>
    ))}
  </>
);

/** All the reports of one player, club or series, with what ends them. */
export function Case({ reports }: { reports: Protocol.Report[] }) {
  const { name, player, club, series, teams, banned } = reports[0];
  const target = { subject: shown(name), player, club, series };
  const kind = club ? "club" : series ? "series" : "player";
  const href = kind === "player" ? !banned && `/p/${player}` : groupLink(kind, club ?? series ?? "");
  return (
    <article class="sheet stack" data-player={player}>
      <div>
        <p class="over">
          {joined(t(kind === "player" ? "ranking.player" : kind), banned && t("admin.banned"))}
        </p>
        <h3>
          <a href={href || undefined} target="_blank" rel="noopener">
            <bdi>{target.subject}</bdi>
          </a>
        </h3>
      </div>
      <ul>
        {reports.map((report) => (
          <ReportLine key={report.id} report={report} />
        ))}
        <Teams teams={teams} club={club} series={series} />
      </ul>
      <div class="actions">
        <Action action="rename" {...target} />
        {player && <BanActions banned={banned} player={player} subject={target.subject} />}
        {series && <Action action="close" {...target} />}
        <Action action="dismiss" {...target} />
      </div>
    </article>
  );
}

function PlayerItem({ player, name, banned, renamed, room }: Protocol.ModeratedPlayer & { room?: string }) {
  const target = { player, subject: shown(name) };
  return (
    <Item
      title={shown(name)}
      details={joined(player, banned && t("admin.banned"), renamed && t("admin.renamed"))}
    >
      <Action action="rename" {...target} />
      {room && <Action action="strike" {...target} room={room} />}
      <BanActions banned={banned} {...target} />
    </Item>
  );
}

/** The players who match a text, or the room, series or club that has it as its code. */
export function Found({ text }: { text: string }) {
  const { reply, reload } = useRequest(
    "admin_search",
    { session: session(), name: text },
    { optional: true },
  );
  useEffect(reload, [useContext(Actions).count]);
  if (!reply) return null;
  const { players, room, group } = reply;
  if (!players.length && !room && !group) return <p class="muted">{t("admin.search.none")}</p>;
  return (
    <ul>
      {room && <RoomItem room={room} />}
      {group && <GroupItem {...group} />}
      {group && <Teams teams={group.teams} {...{ [group.kind]: group.code }} />}
      {players.map((player) => (
        <PlayerItem key={player.player} {...player} />
      ))}
    </ul>
  );
}

function RoomPlayers({ room }: { room: string }) {
  const { reply, reload } = useRequest("admin_players", { session: session(), room }, { optional: true });
  useEffect(reload, [useContext(Actions).count]);
  return (
    <ul>
      {reply?.players.map((player) => (
        <PlayerItem key={player.player} {...player} room={room} />
      ))}
    </ul>
  );
}

export function RoomItem({ room }: { room: Protocol.ListedRoom }) {
  const [open, setOpen] = useState(false);
  const title = roomTitle(room);
  const details = joined(room.room, room.host_name, t("players", { count: room.players }));
  return (
    <Item title={title} href={`/r/${room.room}/watch`} details={details}>
      <Button look="small" action="players" onClick={() => setOpen(true)}>
        {t("admin.players")}
      </Button>
      {room.kind !== "daily" && room.state !== "finished" && (
        <Action action="close" subject={title} room={room.room} />
      )}
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <RoomPlayers room={room.room} />
        </Dialog>
      )}
    </Item>
  );
}

type GroupProps = Omit<Protocol.ModeratedGroup, "teams"> & { about?: string };

export function GroupItem({ kind, code, name, about }: GroupProps) {
  const target = { [kind]: code, subject: name || code };
  return (
    <Item title={name || code} href={groupLink(kind, code)} details={joined(t(kind), about)}>
      <Action action="rename" {...target} />
      {kind === "series" && <Action action="close" {...target} />}
    </Item>
  );
}

export const LogItem = ({ at, action, name, player, room, series, club, games }: Protocol.LoggedAction) => (
  <Item
    title={games == null ? t(`admin.${action}`) : t("admin.struck", { games })}
    details={joined(formatMoment(at), name || player, room, series, club)}
  />
);
