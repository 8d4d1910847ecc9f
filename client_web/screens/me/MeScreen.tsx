import "./me.css";
import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Entries } from "../../components/Entries";
import { Figure } from "../../components/Figure";
import { askName } from "../../components/Name";
import { Empty, Heading, Loading, Page, Section } from "../../components/Page";
import { Avatar } from "../../components/Player";
import { Pager } from "../../components/Ranking";
import { showSettings } from "../../components/Settings";
import { useMe, useRequest } from "../../net/hooks";
import { t } from "../../text/text";
import { UnfinishedEntry } from "../home/entries";
import { Devices, Players } from "../identity/Devices";
import { Ratings } from "../ladder/Ratings";
import { HistoryEntry } from "./HistoryEntry";
import { BestGames, Honours } from "./Honours";
import { Stats } from "./Stats";

const HISTORY_PAGE = 10;
const UNFINISHED_STEP = 5;
const MOST_UNFINISHED = 2000;

export default function MeScreen() {
  const me = useMe();
  const [offset, setOffset] = useState(0);
  const [unfinished_limit, setUnfinishedLimit] = useState(UNFINISHED_STEP);
  const { reply: profile, reload } = useRequest("profile", { offset, limit: HISTORY_PAGE, unfinished_limit });
  const { reply: stats } = useRequest("stats", {}, { optional: true });
  const { reply: person } = useRequest("player", me ? { player: me.player } : null, { optional: true });
  if (!me || !profile) return <Loading />;
  const { history, total, unfinished, streak, best_streak } = profile;
  const sum = (counter: "played" | "won") =>
    Object.values(profile.stats).reduce((all, game) => all + game[counter], 0);

  return (
    <Page title={t("nav.me")}>
      <div class="me-head">
        <Heading title={<bdi>{me.name}</bdi>} art={<Avatar person={me} />}>
          <div class="actions">
            <Button look="quiet small" icon="edit" action="rename" onClick={askName}>
              {t("name.change")}
            </Button>
            <Button look="quiet small" icon="settings" onClick={showSettings}>
              {t("settings")}
            </Button>
          </div>
        </Heading>
        {total > 0 && (
          <dl class="figures">
            <Figure value={sum("played")} label={t("stats.played")} />
            <Figure value={sum("won")} label={t("stats.won")} />
            {best_streak > 0 && <Figure value={streak} label={t("stats.days", { best: best_streak })} />}
          </dl>
        )}
      </div>
      <div class="columns">
        <div class="stack">
          {unfinished.length > 0 && (
            <Section title={t("home.unfinished")}>
              <Entries>
                {unfinished.map((line) => (
                  <UnfinishedEntry key={line.room} line={line} />
                ))}
              </Entries>
              {profile.unfinished_total > unfinished.length && unfinished_limit < MOST_UNFINISHED && (
                <Button
                  look="small"
                  onClick={() => setUnfinishedLimit(Math.min(unfinished_limit * 4, MOST_UNFINISHED))}
                >
                  {t("menu.more")}
                </Button>
              )}
            </Section>
          )}
          <Honours titles={person?.titles ?? []} medals={stats?.medals} />
          <Stats totals={profile.stats} forms={stats?.games} />
          <Ratings player={me.player} ratings={profile.ratings} />
          <BestGames games={person?.best_games ?? []} />
          {total === 0 && (
            <Empty>
              {t("history.none")}
              <Button href="/">{t("play")}</Button>
            </Empty>
          )}
        </div>
        <div class="stack">
          <div class="sheet me-device">
            <Players />
            <Devices hasRecovery={profile.has_recovery} onChange={reload} />
          </div>
          {total > 0 && (
            <Section title={t("history")} class="history">
              <Entries>
                {history.map((line) => (
                  <HistoryEntry key={line.room} line={line} />
                ))}
              </Entries>
              <Pager offset={offset} size={HISTORY_PAGE} total={total} onTurn={setOffset} />
            </Section>
          )}
        </div>
      </div>
    </Page>
  );
}
