/** Who has a lane beside the player: the standings, ghosts, or a match's opponent. */

import { useEffect, useState } from "preact/hooks";
import { nameText } from "../../components/Player";
import type { RoomFrame, Row } from "../../generated/protocol";
import { useRedraw } from "../../lib/hooks";
import { client } from "../../net/client";
import { useRequest } from "../../net/hooks";
import { t } from "../../text/text";
import type { RoomController } from "../room/controller";
import { isOpen, isOver } from "../room/kinds";
import { compareGames, counts, ghostAt, type Lane } from "./ghosts";

const STEP_MS = 250;
const ASK_EVERY_MS = { tracks: 20_000, place: 3000, opponent: 2000 };

/** `contest` is false where the lanes' order is no news: among strangers on a long board, or beside a pace. */
type Rivals = { lanes: Lane[]; total?: number; contest: boolean };

/** What the player of a match is up against. "later" is a person who came to race the player's recorded game. */
export const opponentOf = ({ pairing = "waiting", starts }: RoomFrame) =>
  pairing === "recorded" && starts?.[0].player === client.player ? "later" : pairing;

export function opponentText({ room, rows }: RoomController) {
  const rival = rows.find((row) => row.player !== client.player);
  return t(`opponent.${opponentOf(room)}`, { name: rival ? nameText(rival, rows) : "…" });
}

/** Numbers rows that are already in order. */
export const numbered = (rows: Lane[]) =>
  rows.map((row, at) => ({ ...row, rank: counts(row) ? at + 1 : null }));

export function useRivals(controller: RoomController): Rivals {
  const { room, rows, own, code } = controller;
  const open = isOpen(room);
  const opponent = room.kind === "match" && opponentOf(room);
  const replayed = open || opponent === "recorded" || opponent === "open";

  const [complete, setComplete] = useState(false);
  const every = open ? ASK_EVERY_MS.tracks : complete ? undefined : ASK_EVERY_MS.opponent;
  const tracks =
    useRequest("tracks", replayed ? { room: code } : null, { every, optional: true }).reply?.tracks ?? [];
  const others = tracks.filter((game) => game.player !== client.player);
  useEffect(() => setComplete(isOver(others[0]?.status)), [tracks]);

  const [crowded, setCrowded] = useState(false);
  const { reply: board } = useRequest("leaderboard", open ? { room: code, limit: 1, around: 1 } : null, {
    every: crowded ? ASK_EVERY_MS.place : ASK_EVERY_MS.tracks,
    optional: true,
  });
  useEffect(() => setCrowded(tracks.length > 0 && (board?.total ?? 0) > tracks.length), [tracks, board]);

  const redraw = useRedraw();
  useEffect(() => {
    const timer = replayed ? setInterval(redraw, STEP_MS) : 0;
    return () => clearInterval(timer);
  }, [replayed]);

  if (!replayed) return { lanes: numbered(rows), contest: opponent !== "later" };

  const elapsed = own ? own.elapsed_ms + (own.status === "playing" ? controller.now() - own.at : 0) : -1;
  const fresh = (row: Row): Lane =>
    own && row.player === client.player ? { ...row, ...own, time_ms: own.elapsed_ms, online: true } : row;
  const mine = (open ? tracks : rows).filter((row) => row.player === client.player).map(fresh);
  const ghosts = others.map((game) => ghostAt(game, elapsed));

  if (opponent === "open") {
    const pace = ghosts.map((ghost) => ({ ...ghost, name: t("opponent.pace"), rank: null }));
    return { lanes: [...mine, ...pace], contest: false };
  }
  // Racing the few ghosts of a long board would flatter, so its lanes show true places.
  if (crowded && board?.near?.length) {
    const { near, total } = board;
    const first = near[0].rank ?? total;
    const leaders = ghosts.filter(
      ({ player, rank }) => rank && rank <= first && !near.some((row) => row.player === player),
    );
    return { lanes: [...leaders, ...near.map(fresh)], total, contest: false };
  }
  return { lanes: numbered([...mine, ...ghosts].sort(compareGames(room.rank_by))), contest: true };
}
