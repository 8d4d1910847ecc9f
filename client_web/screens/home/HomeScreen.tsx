import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { Button, Form } from "../../components/Button";
import { CodeForm } from "../../components/CodeForm";
import { Entries } from "../../components/Entries";
import { Page, Section } from "../../components/Page";
import { chosenGame, gameName, numberedDeals } from "../../games/catalogue";
import { navigate } from "../../lib/navigation";
import { useRequest } from "../../net/hooks";
import { t } from "../../text/text";
import { signInByCode } from "../identity/lazy";
import { prefetchTable } from "../play/start";
import { OwnSeries, UnfinishedEntry } from "./entries";
import { Hero } from "./Hero";
import { News, RecoveryOffer, useNews } from "./News";

const LISTED = 3;

/** Starts a deal that players know by its number. */
function NumberedDeal({ game }: { game: string }) {
  const open = (data: FormData) =>
    navigate(`/?${new URLSearchParams({ game, seed: String(data.get("deal")) })}`);
  const label = t("home.number", { max: numberedDeals(game).toLocaleString() });
  return (
    <Section title={t("home.numbered")}>
      <Form class="inline" onSubmit={open}>
        <input
          name="deal"
          inputMode="numeric"
          required
          aria-label={label}
          placeholder={label}
          data-input="deal"
        />
        <Button>{t("play")}</Button>
      </Form>
    </Section>
  );
}

/** It is drawn at once, even with no signal. What is the player's own fills in below the first screen. */
export default function HomeScreen() {
  const [game, setGame] = useState(chosenGame);
  const { reply: profile } = useRequest(
    "profile",
    { limit: 0, unfinished_limit: LISTED },
    { optional: true },
  );
  const news = useNews();
  const unfinished = profile?.unfinished ?? [];
  useEffect(() => void prefetchTable(game).catch(() => {}), [game]);

  return (
    <Page
      title=""
      tab="play"
      hero={<Hero game={game} onPick={setGame} unfinished={unfinished} news={news.count} />}
    >
      <div class="sections">
        {news.count > 0 && <News {...news} />}
        {unfinished.length > 0 && (
          <Section title={t("home.unfinished")}>
            <Entries>
              {unfinished.map((line) => (
                <UnfinishedEntry key={line.room} line={line} />
              ))}
            </Entries>
          </Section>
        )}
        {profile && <OwnSeries all={profile.series} limit={LISTED} />}
        <Section title={t("mode.match")}>
          <p class="muted">{t("home.match.about", { game: gameName(game) })}</p>
          <div class="actions">
            <Button icon="bolt" action="find-match" href={`/match/${game}`}>
              {t("home.match")}
            </Button>
            <Button look="quiet" icon="trophy" href={`/ladder/${game}`}>
              {t("nav.ladder")}
            </Button>
          </div>
        </Section>
        {numberedDeals(game) > 0 && <NumberedDeal game={game} />}
        <Section title={t("join.title")}>
          <p class="muted">{t("join.about")}</p>
          <CodeForm label={t("join.go")} onSecret={signInByCode} />
        </Section>
        {profile && <RecoveryOffer profile={profile} />}
      </div>
    </Page>
  );
}
