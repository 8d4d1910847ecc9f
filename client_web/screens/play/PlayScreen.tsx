import type { RenderableProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Loading } from "../../components/Page";
import { useFail, useQuery } from "../../lib/hooks";
import { AloneTable } from "./AloneTable";
import type { KeptGame } from "./kept";
import { gameNamed, openGame } from "./open";
import { prefetchTable } from "./start";

/** `/solo/GAME[/ID][?new]`, and a link to a deal. */
export default function PlayScreen({ game: named, id }: RenderableProps<{ game?: string; id?: string }>) {
  const query = useQuery();
  const [kept, setKept] = useState<KeptGame>();
  const fail = useFail();

  useLayoutEffect(() => {
    async function open() {
      // A link with a seed alone has always meant one-suit Spider.
      const game = gameNamed(named ?? (query.get("game") || (query.has("seed") ? "spider1" : null)));
      prefetchTable(game).catch(fail);
      setKept(await openGame(game, id, query));
    }
    open().catch(fail);
  }, []);

  return kept ? <AloneTable kept={kept} /> : <Loading />;
}
