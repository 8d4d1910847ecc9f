import { Section } from "../../components/Page";
import type { RankedRow, RoomFrame } from "../../generated/protocol";
import { useRequest } from "../../net/hooks";
import { formatTime, t } from "../../text/text";

/** A solo game beside the player's bests and the solver's win. */
export function SoloBests({ room, you }: { room: RoomFrame; you: RankedRow }) {
  const stats = useRequest("profile", { limit: 0, unfinished_limit: 0 }).reply?.stats[room.game];
  const proof = useRequest("replay", room.proven_winnable ? { room: room.room, player: "solver" } : null, {
    optional: true,
  }).reply;
  const { played = 0, won = 0, best_score = null, best_time_ms = null } = stats ?? {};
  const best = (is: boolean) =>
    is && you.status === "won" && <span class="tag best">{t("solo.isBest")}</span>;
  return (
    <Section title={t("solo.compare")}>
      <table class="data">
        <thead>
          <tr>
            <th scope="col">{t("game")}</th>
            <th scope="col">{t("column.moves")}</th>
            <th scope="col">{t("column.time")}</th>
          </tr>
        </thead>
        <tbody>
          <tr class="mine">
            <th scope="row">{t("solo.this")}</th>
            <td>
              {best(you.score === best_score)} {you.moves}
            </td>
            <td>
              {best(you.time_ms === best_time_ms)} {formatTime(you.time_ms)}
            </td>
          </tr>
          <tr>
            <th scope="row">
              {t("solo.best")}
              <small>{t("solo.record", { won, played })}</small>
            </th>
            <td>{best_score === null ? "–" : you.score + you.moves - best_score}</td>
            <td>{best_time_ms === null ? "–" : formatTime(best_time_ms)}</td>
          </tr>
          {proof && (
            <tr>
              <th scope="row">
                {t("solo.solver")}
                <small>{t("solo.solver.means")}</small>
              </th>
              <td data-stat="solver">{proof.moves.length}</td>
              <td>–</td>
            </tr>
          )}
        </tbody>
      </table>
      <small class="muted">{t("solo.bests.means")}</small>
    </Section>
  );
}
