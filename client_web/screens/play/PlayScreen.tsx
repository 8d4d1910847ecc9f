import type { RenderableProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Loading } from "../../components/Page";
import { useFail } from "../../lib/hooks";
import { query } from "../../lib/navigation";
import { AloneTable } from "./AloneTable";
import type { KeptGame } from "./kept";
import { gameNamed, openGame } from "./open";
import { prefetchTable } from "./start";

/** `/solo/GAME[/ID][?new]`, and a link to a deal. */
export default function PlayScreen({ game: named, id }: RenderableProps<{ game?: string; id?: string }>) {
  const [kept, setKept] = useState<KeptGame>();
  const fail = useFail();

  useLayoutEffect(() => {
    async function open() {
      const asked = query();
      // A link with a seed alone has always meant one-suit Spider.
      const game = gameNamed(named ?? (asked.get("game") || (asked.has("seed") ? "spider1" : null)));
      prefetchTable(game).catch(fail);
      setKept(await openGame(game, id, asked));
    }
    open().catch(fail);
  }, []);

  return kept ? <AloneTable kept={kept} /> : <Loading />;
}
