import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Entries, Entry } from "../../components/Entries";
import { Section } from "../../components/Page";
import { nameText } from "../../components/Player";
import { gameName } from "../../games/catalogue";
import type { MatchResult, Notice, Profile } from "../../generated/protocol";
import { useListener, useRedraw } from "../../lib/hooks";
import { recall, remember } from "../../lib/storage";
import { client } from "../../net/client";
import { usePush, useRequest } from "../../net/hooks";
import { formatChange, joined, t } from "../../text/text";
import { identity } from "../identity/lazy";

const MOST_RESULTS = 10;
const GAMES_WORTH_KEEPING = 3;
const OFFER_AGAIN_MS = 30 * 86400000;

/** A list that grows at its front. What has been seen on this visit stays in view. */
function useGrowing<Item extends { room?: string | null }>(replied: Item[] | undefined) {
  const [items, setItems] = useState<Item[]>([]);
  const add = (fresh: Item[]) =>
    setItems((known) => [...fresh, ...known.filter(({ room }) => !fresh.some((each) => each.room === room))]);
  useEffect(() => add(replied ?? []), [replied]);
  return [items, add] as const;
}

/** Since the player last looked: matches decided or annulled, and tries at their challenges. */
export function useNews() {
  const [matches, addMatches] = useGrowing(
    useRequest("match_results", {}, { optional: true }).reply?.results,
  );
  const [notices, addNotices] = useGrowing(useRequest("notices", {}, { optional: true }).reply?.notices);
  usePush("match_results", (frame) => addMatches(frame.results));
  usePush("notices", (frame) => addNotices(frame.notices));
  const tries = notices.filter(({ kind }) => kind === "try");
  const results = matches.slice(0, MOST_RESULTS);
  return { results, tries, count: results.length + tries.length };
}

/** Calls `onSeen` once its children have been on screen, in a tab that is in view. */
function Seen({
  item,
  onSeen,
  children,
}: {
  item: object;
  onSeen: () => Promise<unknown>;
  children: ComponentChildren;
}) {
  const ref = useRef<HTMLElement>(null);
  useListener(document, "visibilitychange", useRedraw());
  useEffect(() => {
    if (document.hidden || !ref.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        onSeen().catch(() => {});
      },
      { rootMargin: "0px 0px -64px" }, // What is under a phone's tabs is not in view.
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [item, document.hidden]);
  return <span ref={ref}>{children}</span>;
}

function ratingText({ rating, rating_change: change, annulled, refund }: MatchResult) {
  if (annulled)
    return refund && t(refund > 0 ? "news.givenBack" : "news.takenBack", { change: formatChange(refund) });
  return (
    change !== null &&
    t("news.rating", { before: rating, after: rating + change, change: formatChange(change) })
  );
}

export function News({ results, tries }: ReturnType<typeof useNews>) {
  const rivals = results.flatMap(({ rival }) => rival ?? []);

  function matchEntry(result: MatchResult) {
    const { room, game, outcome, rival, annulled } = result;
    const title = (
      <Seen item={result} onSeen={() => client.ask("match_results", { seen: [room] })}>
        {annulled ? t("news.annulled") : t(`outcome.${outcome}`)}
        {rival && " · "}
        {rival && <bdi>{nameText(rival, rivals)}</bdi>}
      </Seen>
    );
    return (
      <Entry
        key={room}
        href={`/r/${room}`}
        game={game}
        title={title}
        details={[joined(gameName(game), ratingText(result))]}
      />
    );
  }

  function tryEntry(item: Notice) {
    const game = item.game ?? undefined;
    const title = (
      <Seen item={item} onSeen={() => client.ask("notices", { seen: [item.notice] })}>
        {t("news.try")}
      </Seen>
    );
    return (
      <Entry
        key={item.room}
        href={`/r/${item.room}`}
        game={game}
        title={title}
        details={[game && gameName(game)]}
      />
    );
  }

  return (
    <Section title={t("news")} class="home-news">
      <Entries>
        {tries.map(tryEntry)}
        {results.map(matchEntry)}
      </Entries>
    </Section>
  );
}

/** Offers a recovery code to a player who has none, once they have something to lose. */
export function RecoveryOffer({ profile }: { profile: Profile }) {
  const { has_recovery, total, best_streak, ratings, clubs } = profile;
  const [answered, setAnswered] = useState(
    client.now() - (recall<number>("recoveryOffered") ?? 0) < OFFER_AGAIN_MS,
  );
  const worthKeeping =
    total >= GAMES_WORTH_KEEPING || best_streak > 1 || clubs.length + Object.keys(ratings).length > 0;
  if (has_recovery || answered || !worthKeeping) return null;

  async function accept() {
    await (await identity()).makeRecoveryCode(false);
    setAnswered(true);
  }

  function decline() {
    remember("recoveryOffered", client.now());
    setAnswered(true);
  }

  return (
    <Section title={t("keep")}>
      <p class="muted">{t("keep.why")}</p>
      <div class="actions">
        <Button icon="key" action="recovery" onClick={accept}>
          {t("keep.yes")}
        </Button>
        <Button look="quiet" action="later" onClick={decline}>
          {t("keep.later")}
        </Button>
      </div>
    </Section>
  );
}
