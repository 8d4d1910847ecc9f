import "./friends.css";
import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Fan } from "../../components/Cards";
import { CodeForm } from "../../components/CodeForm";
import { Entries, Entry } from "../../components/Entries";
import { GameButton } from "../../components/GamePicker";
import { Icon, type IconName } from "../../components/Icon";
import { Page, Section } from "../../components/Page";
import { chosenGame, gameName } from "../../games/catalogue";
import type { ListedRoom } from "../../generated/protocol";
import { useRequest } from "../../net/hooks";
import { joined, t } from "../../text/text";
import { OwnSeries } from "../home/entries";
import { signInByCode } from "../identity/lazy";
import { raceFriends } from "../series/create";
import { SeriesList } from "../series/SeriesList";
import { ClubEntry } from "./ClubEntry";

const HAND = ["AS", "KD", "QC"];
const LISTED = 5;
const REFRESH_MS = 15000;

const WAYS = [
  { way: "challenge", icon: "flag", href: "/play?mode=open" },
  { way: "club", icon: "people", href: "/friends/club" },
  { way: "custom", icon: "settings", href: "/play" },
] as const satisfies { way: string; icon: IconName; href: string }[];

const takesPlayers = ({ state, mode, date }: ListedRoom) => !date && (mode === "open" || state === "lobby");

export default function FriendsScreen() {
  const [game, setGame] = useState(chosenGame);
  const own =
    useRequest("profile", { limit: 0, unfinished_limit: 0 }, { optional: true, every: REFRESH_MS }).reply
      ?.series ?? [];
  const clubs = useRequest("clubs", {}, { optional: true }).reply?.clubs ?? [];
  const { reply: listed } = useRequest("rooms", {}, { optional: true, every: REFRESH_MS });
  const tournaments =
    listed?.series.filter(({ series }) => !own.some((mine) => mine.series === series)) ?? [];
  const open = listed?.rooms.filter((room) => !room.series && takesPlayers(room)).slice(0, LISTED) ?? [];

  const hero = (
    <div class="friends-hero">
      <div class="same-deal">
        <Fan cards={HAND} />
        <b aria-hidden="true">=</b>
        <Fan cards={HAND} />
      </div>
      <div class="stack">
        <h1>{t("friends.title")}</h1>
        <p class="muted">{t("friends.pitch")}</p>
        <div class="actions">
          <GameButton game={game} onPick={setGame} />
          <Button look="gold" icon="share" action="create" onClick={() => raceFriends(game)}>
            {t("home.race")}
          </Button>
        </div>
      </div>
    </div>
  );

  return (
    <Page title={t("nav.friends")} hero={hero}>
      <div class="sections">
        <OwnSeries all={own} />
        {clubs.length > 0 && (
          <Section title={t("friends.clubs")}>
            <Entries>
              {clubs.map((club) => (
                <ClubEntry key={club.club} club={club} />
              ))}
            </Entries>
          </Section>
        )}
        {tournaments.length > 0 && (
          <Section title={t("friends.tournaments")}>
            <SeriesList list={tournaments} limit={LISTED} />
          </Section>
        )}
        {open.length > 0 && (
          <Section title={t("friends.open")}>
            <Entries>
              {open.map(({ room, game, host_name, players }) => (
                <Entry
                  key={room}
                  href={`/r/${room}`}
                  game={game}
                  title={<bdi>{host_name || t("nameless")}</bdi>}
                  details={[joined(gameName(game), t("players", { count: players }))]}
                />
              ))}
            </Entries>
          </Section>
        )}
        <Section title={t("friends.more")}>
          <Entries>
            {WAYS.map(({ way, icon, href }) => (
              <Entry
                key={way}
                href={href}
                art={
                  <span class="medal">
                    <Icon name={icon} />
                  </span>
                }
                title={t(`friends.${way}`)}
                details={[t(`friends.${way}.about`)]}
              />
            ))}
          </Entries>
        </Section>
        <Section title={t("join.title")}>
          <p class="muted">{t("join.about")}</p>
          <CodeForm label={t("join.go")} onSecret={signInByCode} />
        </Section>
      </div>
    </Page>
  );
}
