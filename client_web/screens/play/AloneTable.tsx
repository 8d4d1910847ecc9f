import "./alone.css";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Button, Form } from "../../components/Button";
import { openDialog } from "../../components/Dialog";
import { Field } from "../../components/fields";
import { Menu } from "../../components/Menu";
import { Loading } from "../../components/Page";
import { Table } from "../../components/play/Table";
import { showSettings } from "../../components/Settings";
import { copy, outsideAddress } from "../../components/Share";
import { Stage } from "../../components/Stage";
import { toast } from "../../components/toast";
import { gameName, numberedDeals, rememberGame } from "../../games/catalogue";
import type { Game } from "../../games/game";
import { afterPaint } from "../../lib/dom";
import { usePref, useSubscription } from "../../lib/hooks";
import { redirect, showAddress } from "../../lib/navigation";
import { prefs } from "../../lib/prefs";
import { client } from "../../net/client";
import { useOnline, usePush, useRequest } from "../../net/hooks";
import { load } from "../../net/load";
import { useGame } from "../../table/load";
import { t } from "../../text/text";
import { AloneResult } from "./AloneResult";
import { loadDeals, noteDealt } from "./deals";
import { addressOf, forget, type KeptGame, stored } from "./kept";
import { createKeptSource } from "./kept-source";
import { seedTyped } from "./open";
import { playAlone, replacedBy } from "./start";
import { heardMove, refresh } from "./upload";

const TERMS = { ranked: true, undos: true, hints: true };

/** Follows the game's room while there is a signal, so that moves made on another device show here. */
function useRoomOf({ id, room, game, sent, status }: KeptGame) {
  const online = useOnline();
  useEffect(() => {
    if (!room || !online) return;
    // The room may have expired or finished. Comparing the games finds that out.
    client.request("join", { room }).catch(() => {});
    refresh(id);
    return () => void client.request("leave", { room }).catch(() => {});
  }, [room, online]);
  usePush("moved", (frame) => frame.room === room && heardMove(id, frame));
  usePush(
    "table",
    (frame) => frame.room === room && (frame.moves > sent || frame.status !== status) && refresh(id),
  );

  const { reply } = useRequest("practice_seeds", { game }, { optional: true });
  useEffect(() => reply && noteDealt(game, reply.seeds), [reply]);
}

function chooseDeal(kept: KeptGame) {
  const numbered = numberedDeals(kept.game) > 0;
  return openDialog(t("alone.choose"), (close) => (
    <Form
      class="stack"
      onSubmit={(data) => {
        const seed = seedTyped(kept.game, String(data.get("seed")));
        close();
        return playAlone(kept.game, seed, kept);
      }}
    >
      <Field label={t(numbered ? "alone.number" : "alone.seed")}>
        <input
          name="seed"
          required
          autofocus
          autocapitalize="none"
          autocomplete="off"
          inputMode={numbered ? "numeric" : "text"}
        />
      </Field>
      <Button look="primary">{t("control.deal")}</Button>
    </Form>
  ));
}

function Tools({ kept }: { kept: KeptGame }) {
  const { game, seed, moves } = kept;
  const easy = usePref("deals") === "easy";
  const last = replacedBy(kept);

  function goBack(to: KeptGame) {
    forget(kept.id);
    redirect(addressOf(to));
  }

  function switchDeals() {
    prefs.set("deals", easy ? "proven" : "easy");
    return playAlone(game, undefined, kept);
  }

  return (
    <>
      {last ? (
        <Button look="quiet captioned" icon="clock" action="last-game" onClick={() => goBack(last)}>
          {t("alone.last")}
        </Button>
      ) : (
        <Button
          look="quiet captioned"
          icon="again"
          action="restart"
          disabled={!moves.length}
          onClick={() => playAlone(game, seed, kept)}
        >
          {t("alone.restart")}
        </Button>
      )}
      <Button
        look="quiet captioned"
        icon="plus"
        action="new-game"
        onClick={() => playAlone(game, undefined, kept)}
      >
        {t("alone.new")}
      </Button>
      <Menu
        items={[
          {
            label: t(easy ? "alone.any" : "alone.easy"),
            icon: "cards",
            action: "switch-deals",
            onClick: switchDeals,
          },
          { label: t("alone.choose"), icon: "edit", action: "choose-deal", onClick: () => chooseDeal(kept) },
          {
            label: t("alone.share"),
            icon: "share",
            onClick: () => copy(outsideAddress(`/?${new URLSearchParams({ game, seed })}`)),
          },
          {
            label: t("nav.learn"),
            icon: "book",
            action: "learn",
            onClick: async () =>
              (await load(import("../learn/dialog"), "learn", "settings")).openLesson(game),
          },
          { label: t("settings"), icon: "settings", action: "settings", onClick: showSettings },
        ]}
      />
    </>
  );
}

function Playing({ game, first }: { game: Game; first: KeptGame }) {
  const source = useMemo(() => createKeptSource(game, first), []);
  useLayoutEffect(() => source.stop, []);
  useSubscription((changed) => source.on("change", () => afterPaint(changed)));
  const kept = source.kept();
  const address = addressOf(kept);
  const number = numberedDeals(game.id) && game.rules.numberedDeal?.(kept.seed) ? ` #${kept.seed}` : "";

  useRoomOf(kept);
  // A reload then finds the same game, and the room's address works on the player's other devices.
  useLayoutEffect(() => showAddress(address), [address]);
  useEffect(() => {
    if (!stored) toast(t("alone.unsaved.means"));
  }, [stored]);
  useEffect(() => {
    rememberGame(game.id);
    // New game must work if the signal goes, even where there is no service worker.
    loadDeals(game.id);
  }, []);

  return (
    <Stage
      title={gameName(game.id) + number}
      back="/"
      news={stored ? "" : t("alone.unsaved")}
      tools={<Tools kept={kept} />}
    >
      <Table source={source} terms={TERMS} />
      {kept.status !== "playing" && (
        <AloneResult kept={kept} score={source.view().score} fresh={first.status === "playing"} />
      )}
    </Stage>
  );
}

/** A game alone, with or without a signal. */
export function AloneTable({ kept }: { kept: KeptGame }) {
  const game = useGame(kept.game);
  return game ? <Playing game={game} first={kept} /> : <Loading />;
}
