import "./watch.css";
import { Button } from "../../components/Button";
import { Emblem, Fan } from "../../components/Cards";
import { CodeForm } from "../../components/CodeForm";
import { Entries, Entry } from "../../components/Entries";
import { Heading, Loading, Page, Section } from "../../components/Page";
import { useRequest } from "../../net/hooks";
import { t } from "../../text/text";
import { SeriesList } from "../series/SeriesList";
import { type Feature, useProgramme } from "./programme";
import { viewOfRows } from "./race-view";
import { Track } from "./Track";

const REFRESH_MS = 4000;
const FEATURED_LANES = 4;

/** `/watch`: what is on now, and then what can be watched again. */
export default function WatchScreen() {
  const programme = useProgramme(REFRESH_MS);
  if (!programme) return <Loading />;
  const { series, live, waiting, dailies, recaps } = programme;
  const featured = [...live, ...recaps, ...dailies][0];
  const now = [...live.filter((each) => !each.series), ...waiting, ...dailies];
  return (
    <Page
      title={t("nav.watch")}
      hero={featured ? <Featured key={featured.room} {...featured} /> : <NothingYet />}
    >
      <div class="columns">
        <div class="stack">
          {series.length + now.length > 0 && (
            <Section title={t("watch.now")}>
              {series.length > 0 && <SeriesList list={series} watch />}
              {now.length > 0 && <Entries>{now.map(featureEntry)}</Entries>}
            </Section>
          )}
          {recaps.length > 0 && (
            <Section title={t("watch.recaps")}>
              <Entries>{recaps.map(featureEntry)}</Entries>
            </Section>
          )}
        </div>
        <div class="stack">
          <Section title={t("watch.byCode")}>
            <CodeForm label={t("nav.watch")} watch />
            <p class="muted">{t("watch.byCode.means")}</p>
          </Section>
          <Section title={t("watch.yours")}>
            <div class="actions">
              <Button href="/play?public">{t("watch.host")}</Button>
              <Button href="/play?mode=tournament">{t("watch.tournament")}</Button>
            </div>
          </Section>
        </div>
      </div>
    </Page>
  );
}

const featureEntry = ({ room, href, game, title, details }: Feature) => (
  <Entry key={room} href={href} game={game} title={<bdi>{title}</bdi>} details={[details]} />
);

const NothingYet = () => (
  <Heading title={t("nav.watch")} art={<Fan cards={["JH", "QS", "KD"]} />}>
    <p>{t("watch.none")}</p>
  </Heading>
);

function Featured({ room, href, game, title, details, rankBy, kind }: Feature) {
  const every = kind === "recap" ? undefined : REFRESH_MS;
  const { reply } = useRequest("leaderboard", { room, limit: FEATURED_LANES }, { every, optional: true });
  const { runners } = viewOfRows(reply?.rows ?? []);
  return (
    <div class="billing">
      <Heading over={t(`watch.featured.${kind}`)} title={<bdi>{title}</bdi>} art={<Emblem game={game} />}>
        <p>{details}</p>
      </Heading>
      <div class="course" style={{ "--racers": runners.length || 2 }}>
        <Track field={{ runners, rankBy }} lanes={FEATURED_LANES} />
      </div>
      <div class="actions">
        <Button look="gold" icon="play" action="watch" href={href}>
          {t(kind === "recap" ? "watch.playRecap" : "nav.watch")}
        </Button>
        <Button look="quiet" icon="tv" action="autoplay" href="/tv">
          {t("watch.auto")}
        </Button>
      </div>
    </div>
  );
}
