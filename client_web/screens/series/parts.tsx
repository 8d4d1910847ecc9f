/** What a series' page shows both before its first round and after. */

import { Button } from "../../components/Button";
import { Menu } from "../../components/Menu";
import { askName } from "../../components/Name";
import { nameText } from "../../components/Player";
import { outsideAddress, passOn } from "../../components/Share";
import { toast } from "../../components/toast";
import { gameName } from "../../games/catalogue";
import type { SeriesRow } from "../../generated/protocol";
import { client } from "../../net/client";
import { useRequest } from "../../net/hooks";
import { load } from "../../net/load";
import { joined, t } from "../../text/text";
import { chooseBot, Invite, NamePrompt, RaceRules } from "../lobby/Waiting";
import { SeriesTerms } from "../room/Terms";
import type { SeriesController } from "./controller";
import { hasPlayers, StartButton } from "./StartButton";
import { TeamSelect } from "./TeamSelect";
import { NextStep, present, roundInHand, roundText } from "./words";

type Props = { series: SeriesController };
export type ViewProps = Props & { openRound: (watch: boolean) => void; openInvitation: () => void };

const dialogs = () => load(import("../setup/dialogs"), "setup");

/** What a press on a member does: renames the player, or gives the host their options. */
export function memberPress(controller: SeriesController, member: SeriesRow) {
  if (member.player === client.player) return { label: t("name.change"), onClick: askName };
  if (!controller.hosting || member.left) return undefined;
  const label = t("member.manage", { name: nameText(member, controller.series.table) });
  return { label, onClick: async () => (await dialogs()).manageMember(controller, member) };
}

export function SeriesMenu({ series: controller }: Props) {
  const { series, code, me, hosting } = controller;
  const report = async () =>
    (await load(import("../../components/Report"), "community")).showReport({
      series: code,
      name: series.name ?? "",
    });
  const addBot = () => chooseBot((level) => controller.send("add_bot", { level }));
  return (
    <Menu
      items={[
        hosting && {
          label: t("lobby.options"),
          icon: "settings",
          onClick: async () => (await dialogs()).configureSeries(controller),
        },
        controller.mayAddBots &&
          series.rooms.length > 0 && {
            label: t("bot.add"),
            icon: "plus",
            action: "add-bot",
            onClick: addBot,
          },
        controller.plays && {
          label: t("series.sitOut"),
          icon: "pause",
          action: "sit-out",
          onClick: () => controller.join(false),
        },
        series.club && { label: series.club_name ?? t("clubs"), icon: "trophy", href: `/c/${series.club}` },
        series.name &&
          !hosting && { label: t("series.report"), icon: "flag", action: "report", onClick: report },
        me && {
          label: t("series.leave"),
          icon: "exit",
          action: "leave-series",
          danger: true,
          onClick: async () => (await dialogs()).leaveSeries(controller),
        },
      ]}
    />
  );
}

/** A member picks a team, until their first points. */
export function TeamChoice({ series: controller }: Props) {
  const { series, me, hosting } = controller;
  const fixed = series.state === "finished" || (me?.points && me.team && !hosting);
  if (!me || fixed) return null;
  const pick = (team: string | null) => controller.send("set_team", { team });
  return <TeamSelect label={t("teams.yours")} teams={series.teams} team={me.team} onPick={pick} />;
}

/** The terms of the round to come, which the host may have changed since the running one began. */
export function SeriesRules({ series: controller }: Props) {
  const { series, hosting } = controller;
  const title = series.round ? t("next.round", { game: gameName(series.game) }) : gameName(series.game);
  const configure = async () => (await dialogs()).configureSeries(controller);
  const teams = series.teams.length ? null : t("teams.usual").split(", ");
  // Once teams have points, dealing again would rewrite their table.
  const dealTeams = hosting && series.members > 1 && (teams || !series.rooms.length) && (
    <Button
      look="small"
      icon="people"
      action="deal-teams"
      onClick={() => controller.send("deal_teams", { teams }).then(() => toast(t("teams.dealt")))}
    >
      {t("teams.deal")}
    </Button>
  );
  return (
    <RaceRules title={title} rules={series} onConfigure={hosting && configure} more={dealTeams}>
      <SeriesTerms series={series} />
      {series.qualify && <p>{t("final.means", { count: series.qualify, club: series.club_name ?? "" })}</p>}
    </RaceRules>
  );
}

export const SeriesInvite = ({ series: { code } }: Props) => (
  <Invite path={`/s/${code}`} code={code}>
    <small class="muted">{t("series.link")}</small>
    <Button icon="tv" href={`/s/${code}/tv`} {...{ target: "_blank" }}>
      {t("series.tv")}
    </Button>
  </Invite>
);

export const roundAndGame = ({ series }: SeriesController) =>
  joined(
    roundText(series, roundInHand(series)),
    gameName((series.state === "playing" && series.round_game) || series.game),
  );

/** The ways into the round that is being played. */
function RoundButtons({ series: controller, openRound }: ViewProps) {
  const room = useRequest("lookup", { room: controller.series.room ?? "" }, { optional: true }).reply;
  if (!room || room.state === "finished") return null;
  const mayPlay = room.you || (controller.plays && room.late_join);
  return (
    <>
      {mayPlay && (
        <Button look="gold large" action="join-round" onClick={() => openRound(false)}>
          {t(room.you ? "round.back" : "round.join")}
        </Button>
      )}
      {room.you !== "playing" && room.you !== "waiting" && (
        <Button look={mayPlay ? "" : "gold large"} icon="eye" action="watch" onClick={() => openRound(true)}>
          {t("round.watch")}
        </Button>
      )}
    </>
  );
}

/** What happens next, with the buttons that bring it about. */
export function NextRound(props: ViewProps) {
  const { series: controller } = props;
  const { series, me, hosting, mayStart, removed, qualified } = controller;
  const running = series.state === "playing";
  const alone = hosting && !series.round && series.table.every(({ player }) => player === series.host);
  const mayEnd = mayStart && series.round > 0 && series.state !== "finished" && !(running && series.final);
  const finalists = present(series).filter(({ bot }) => !bot);
  const invite = () => passOn({ url: outsideAddress(`/s/${controller.code}`) });

  function status() {
    if (removed) return t("member.removed");
    if (running) return !series.rooms.length && <NextStep series={series} />;
    if (!mayStart || series.next_at) return <NextStep series={series} />;
    if (!hasPlayers(controller)) return t("next.noPlayers");
    return !hosting && t("lobby.deputy");
  }

  return (
    <>
      {status() && <p class="waiting">{status()}</p>}
      {(!qualified || me?.play === false) && (
        <p class="muted">{t(qualified ? "member.out.means" : "final.watching")}</p>
      )}
      {series.qualifiers && series.state === "waiting" && (
        <p class="muted">{t("final.here", { count: finalists.length, total: series.qualifiers.length })}</p>
      )}
      {me && <NamePrompt />}
      {alone && (
        <Button look="gold large" icon="share" action="invite" onClick={invite}>
          {t("series.invite")}
        </Button>
      )}
      {running ? (
        <RoundButtons {...props} />
      ) : (
        mayStart && <StartButton series={controller} look={alone ? "" : undefined} />
      )}
      {!me && !hosting && !removed && qualified && (
        <Button look={running ? "" : "gold large"} action="join" onClick={props.openInvitation}>
          {t("series.join")}
        </Button>
      )}
      {(me ? !me.play : hosting) && qualified && (
        <Button look={mayStart ? "" : "gold"} action="deal-in" onClick={() => controller.join(true)}>
          {t("series.dealIn")}
        </Button>
      )}
      {mayEnd && (
        <Button
          look="quiet"
          icon="flag"
          action="end-series"
          onClick={async () => (await dialogs()).endSeries(controller)}
        >
          {t("series.end")}
        </Button>
      )}
    </>
  );
}
