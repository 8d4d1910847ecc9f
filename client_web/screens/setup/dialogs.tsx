/** The host's dialogs, and a member's way out. */

import { Button } from "../../components/Button";
import { confirm, openDialog } from "../../components/Dialog";
import { nameText } from "../../components/Player";
import type { SeriesRow } from "../../generated/protocol";
import { navigate } from "../../lib/navigation";
import { t } from "../../text/text";
import type { RoomController } from "../room/controller";
import type { SeriesController } from "../series/controller";
import { TeamSelect } from "../series/TeamSelect";
import { SettingsForm } from "./SettingsForm";

export function configureRoom(controller: RoomController) {
  const initial = controller.room;
  return openDialog(t("lobby.options"), (close) => (
    <SettingsForm
      kind="live"
      initial={initial}
      action="save"
      onSubmit={async (_, changed) => {
        await controller.send("configure", changed);
        close();
        if (changed.play) controller.sit();
        else if (changed.play === false) controller.watch();
      }}
    />
  ));
}

export function configureSeries(controller: SeriesController) {
  const { series } = controller;
  return openDialog(t("lobby.options"), (close) => (
    <SettingsForm
      kind="series"
      initial={series}
      scheduled={Boolean(series.starts_at) && (!series.round || series.state === "finished")}
      action="save"
      onSubmit={(_, changed) => controller.send("configure_series", changed).then(() => close())}
    />
  ));
}

export async function endSeries(controller: SeriesController) {
  const means = t(controller.series.state === "playing" ? "series.end.running" : "series.end.means");
  if (await confirm(t("series.end"), means, t("series.end"))) await controller.send("end_series");
}

export async function leaveSeries(controller: SeriesController) {
  const resigns = controller.series.state === "playing" ? t("series.leave.running") : "";
  const means = t(controller.hosting ? "series.leave.host" : "series.leave.means");
  if (!(await confirm(t("series.leave"), `${means} ${resigns}`, t("series.leave")))) return;
  await controller.send("leave_series");
  navigate("/");
}

/** Offers to change a member's team, to hand the series over to them, or to remove them. */
export function manageMember(controller: SeriesController, member: SeriesRow) {
  const { player, bot } = member;
  const { teams, table } = controller.series;
  return openDialog(nameText(member, table), (close) => {
    const done = (request: Promise<void>) => request.then(() => close());
    return (
      <>
        <TeamSelect
          label={t("teams.theirs")}
          teams={teams}
          team={member.team}
          onPick={(team) => done(controller.send("set_team", { player, team }))}
        />
        {!bot && (
          <div class="offer">
            <Button
              action="hand-over"
              onClick={() => done(controller.send("configure_series", { host: player }))}
            >
              {t("member.hand-over")}
            </Button>
            <small class="muted">{t("member.hand-over.means")}</small>
          </div>
        )}
        <div class="offer">
          <Button
            look="danger"
            action="remove"
            onClick={() => done(controller.send("leave_series", { player }))}
          >
            {t("member.remove")}
          </Button>
          {!bot && <small class="muted">{t("member.remove.means")}</small>}
        </div>
      </>
    );
  });
}
