import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Emblem } from "../../components/Cards";
import { Figure } from "../../components/Figure";
import { GameButton } from "../../components/GamePicker";
import { Empty, Heading, Loading, Page } from "../../components/Page";
import { Pager, Ranking } from "../../components/Ranking";
import { chosenGame, knownGame } from "../../games/catalogue";
import { navigate } from "../../lib/navigation";
import { useRequest } from "../../net/hooks";
import { t } from "../../text/text";
import { RatingDetails, standingText } from "./Ratings";

const PAGE = 25;

export default function LadderScreen({ game: named }: { game?: string }) {
  const game = knownGame(named ?? chosenGame());
  const [offset, setOffset] = useState(0);
  const { reply } = useRequest("ratings", { game, offset, limit: PAGE });
  if (!reply) return <Loading />;
  const { rows, total, you } = reply;
  const ownPage = you?.rank ? Math.floor((you.rank - 1) / PAGE) * PAGE : offset;
  return (
    <Page title={t("nav.ladder")} tab="play">
      <div class="spread ladder-head">
        <Heading title={t("nav.ladder")} />
        <GameButton game={game} onPick={(picked) => navigate(`/ladder/${picked}`)} />
      </div>
      <div class="columns">
        <div class="stack ladder">
          {total ? (
            <Ranking
              rows={rows}
              link
              heading={t("ladder.rating")}
              detail={({ matches }) => t("rating.matches", { count: matches })}
              figure={({ rating, deviation }) => (
                <>
                  {rating}
                  <small>± {deviation}</small>
                </>
              )}
            />
          ) : (
            <Empty art={<Emblem game={game} />}>{t("ladder.empty")}</Empty>
          )}
          <Pager offset={offset} size={PAGE} total={total} onTurn={setOffset} />
          {ownPage !== offset && (
            <Button look="small" onClick={() => setOffset(ownPage)}>
              {t("board.mine")}
            </Button>
          )}
          {total > 0 && <small class="muted">{t("ladder.order")}</small>}
        </div>
        <section class="sheet">
          <h2>{t(you ? "ladder.own" : "mode.match")}</h2>
          {you && (
            <dl class="figures">
              <Figure
                value={
                  <>
                    {you.rating} <small>± {you.deviation}</small>
                  </>
                }
                label={standingText(you)}
              />
            </dl>
          )}
          <Button look="primary" icon="bolt" action="find-match" href={`/match/${game}`}>
            {t("home.match")}
          </Button>
          {you ? <RatingDetails player={you.player} game={game} /> : <p class="muted">{t("ladder.about")}</p>}
        </section>
      </div>
    </Page>
  );
}
