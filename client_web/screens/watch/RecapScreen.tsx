import { Button } from "../../components/Button";
import { Loading } from "../../components/Page";
import { outsideAddress, passOn } from "../../components/Share";
import { Stage } from "../../components/Stage";
import { gameName } from "../../games/catalogue";
import { useRequest } from "../../net/hooks";
import { joined, t } from "../../text/text";
import { colourPlayers } from "../room/controller";
import { resultsAddress, roomCaption } from "../room/kinds";
import { Recap } from "./Recap";
import { useSound } from "./sound";
import { useTeams } from "./teams";

/** `/r/CODE/recap`. */
export default function RecapScreen({ code }: { code: string }) {
  const { reply: room } = useRequest("lookup", { room: code });
  const { reply: recap } = useRequest("recap", { room: code });
  const teams = useTeams(room?.series ?? null);
  const [sound, soundButton] = useSound();
  if (!room || !recap) return <Loading />;
  colourPlayers(room, recap.players);

  const share = () => passOn({ url: outsideAddress(`/r/${room.room}/recap`) });
  const tools = (
    <>
      {soundButton}
      <Button look="quiet" icon="share" action="share" label={t("recap.share")} onClick={share} />
      <Button
        look="quiet"
        icon="trophy"
        action="results"
        label={t("recap.results")}
        href={resultsAddress(room)}
      />
    </>
  );
  const title = joined(t("recap"), gameName(room.game), roomCaption(room));
  return (
    <Stage title={title} back={room.you ? resultsAddress(room) : "/watch"} tools={tools}>
      <Recap {...{ room, recap, teams, sound }} />
    </Stage>
  );
}
