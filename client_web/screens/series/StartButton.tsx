import { Button } from "../../components/Button";
import { t } from "../../text/text";
import type { SeriesController } from "./controller";
import { present, roundInHand } from "./words";

export const hasPlayers = ({ series }: SeriesController) => present(series).some(({ bot }) => !bot);

export function StartButton({
  series: controller,
  look = "gold large",
}: {
  series: SeriesController;
  look?: string;
}) {
  const { series } = controller;
  const key =
    series.state === "finished" ? "series.again" : series.next_at ? "round.startNow" : "round.start";
  return (
    <Button
      look={look}
      action="next-round"
      disabled={!hasPlayers(controller)}
      onClick={() => controller.send("next_round")}
    >
      {t(key, { round: roundInHand(series) })}
    </Button>
  );
}
