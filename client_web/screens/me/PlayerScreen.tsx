import "./me.css";
import { Menu } from "../../components/Menu";
import { Empty, Heading, Loading, Page } from "../../components/Page";
import { Avatar } from "../../components/Player";
import { showReport } from "../../components/Report";
import { query } from "../../lib/navigation";
import { client } from "../../net/client";
import { useRequest } from "../../net/hooks";
import { t } from "../../text/text";
import { Ratings } from "../ladder/Ratings";
import { BestGames, Honours } from "./Honours";

/** Anyone's public page. With `?room=CODE`, their result in that room can be reported too. */
export default function PlayerScreen({ player }: { player: string }) {
  const room = query().get("room") ?? undefined;
  const { reply: person } = useRequest("player", { player });
  if (!person) return <Loading />;
  const { name, bot, titles, best_games, ratings } = person;
  const own = person.player === client.player;
  const menu = (
    <Menu
      items={[
        !own && {
          label: t("report"),
          icon: "flag",
          action: "report",
          onClick: () => showReport({ person, room }),
        },
      ]}
    />
  );
  return (
    <Page title={name} tab={own ? "me" : undefined} narrow>
      <Heading
        title={<bdi>{name}</bdi>}
        over={bot ? t("bot") : own && t("player.own")}
        art={<Avatar person={person} />}
        menu={menu}
      />
      <Honours titles={titles} />
      <Ratings player={person.player} ratings={ratings} />
      <BestGames games={best_games} />
      {titles.length + best_games.length + Object.keys(ratings).length === 0 && (
        <Empty>{t("player.none")}</Empty>
      )}
    </Page>
  );
}
