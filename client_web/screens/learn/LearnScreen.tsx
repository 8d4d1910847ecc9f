import { GameButton } from "../../components/GamePicker";
import { Heading, Loading, Page } from "../../components/Page";
import { chosenGame, GAMES, gameName } from "../../games/catalogue";
import { redirect } from "../../lib/navigation";
import { useGame } from "../../table/load";
import { t } from "../../text/text";
import { Lesson } from "./Lesson";

export default function LearnScreen({ game: wanted }: { game?: string }) {
  const id = GAMES.find((name) => name === wanted) ?? chosenGame();
  const game = useGame(id);
  if (!game) return <Loading />;
  return (
    <Page title={`${t("nav.learn")}: ${gameName(id)}`} tab="play">
      <Heading title={t("nav.learn")}>
        <GameButton game={id} onPick={(other) => redirect(`/learn/${other}`)} />
      </Heading>
      <Lesson game={game} />
    </Page>
  );
}
