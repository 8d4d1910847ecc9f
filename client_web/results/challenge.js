import { h } from "../dom.js";
import { gameName } from "../games.js";
import { navigate, redirect } from "../navigation.js";
import { link } from "../net/link.js";
import { noteCommitment } from "../room/commitments.js";
import { kindOf } from "../room/kinds.js";
import { isOver, State, Status } from "../room/states.js";
import { formatMoment } from "../text/dates.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { roomChips } from "../ui/badges.js";
import { button, linkButton } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { redrawer } from "../ui/live.js";
import { shareBox } from "../ui/share.js";
import { panel, showPage } from "../ui/shell.js";
import { leaderboard } from "./leaderboard.js";
import { figures, pasteButton, verdict } from "./outcome.js";
import { sameDealButton } from "./same-deal.js";

/** @typedef {import("../protocol.js").Room} Room */
/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {import("../scope.js").Scope} Scope */

/**
 * @param {Scope} scope
 * @param {Room} room
 */
async function begin(scope, room) {
  noteCommitment(await scope.ask("join", { room: room.room }), Status.WAITING);
  await scope.ask("start", { room: room.room });
  navigate(`/r/${room.room}`);
}

/**
 * What this player can do about a challenge, and a line that explains it.
 * @param {Scope} scope
 * @param {{room: Room, you: Row | null, total: number, closed: boolean}} state
 */
function offer(scope, { room, you, total, closed }) {
  const address = `/r/${room.room}`;
  const paste = you && isOver(you.status) && pasteButton(room, you, total);
  if (room.state === State.FINISHED) {
    return {
      controls: [linkButton(t("challenge.results"), address, "gold"), sameDealButton(scope, room), paste],
    };
  }
  if (you?.status === Status.PLAYING) return { controls: [linkButton(t("resume"), address, "gold")] };
  if (paste)
    return { controls: [paste], note: t("challenge.until", { time: formatMoment(room.closes_at ?? 0) }) };
  if (closed) return { controls: [], note: t("challenge.closed") };
  return {
    controls: [button(t("play"), () => begin(scope, room), "gold", "start")],
    note: t(room.rank_by === "score" ? "challenge.terms" : "challenge.terms.timed"),
  };
}

/**
 * The two parts of a daily or an open challenge: the way in or the player's result, and the live board.
 * @param {Scope} scope
 * @param {() => Room} currentRoom
 */
export async function challengeParts(scope, currentRoom) {
  const banner = h("section", { class: "banner felt" });
  const draw = redrawer(banner, (/** @type {Parameters<typeof offer>[1]} */ state) => {
    const { room, you, total } = state;
    const { controls, note } = offer(scope, state);
    const about = kindOf(room).detail(room) ?? room.host_name;
    const played = you && isOver(you.status) ? you : null;
    return [
      emblem(room.game),
      h(
        "div",
        null,
        h("p", { class: "muted" }, t(kindOf(room).label), about && [" · ", h("bdi", null, about)]),
        h("h1", null, gameName(room.game)),
      ),
      ...(played
        ? [h("h2", null, verdict({ status: played.status }, total)), ...figures(played, total)]
        : [roomChips(room)]),
      h("div", { class: "actions go" }, controls),
      note && h("p", { class: "muted" }, note),
    ];
  });
  const board = await leaderboard(scope, currentRoom(), ({ you, total }) => {
    const room = currentRoom();
    draw({ room, you, total, closed: link.now() >= (room.closes_at ?? Number.POSITIVE_INFINITY) });
  });
  return { banner, board: panel(t("board"), board) };
}

/**
 * An open challenge, for anyone who is not playing it just now.
 * @param {Scope} scope
 * @param {import("../room/session.js").Session} session
 */
export async function show(scope, session) {
  const address = session.kind.address(session.room);
  if (address !== `/r/${session.code}`) return redirect(address);
  const { banner, board } = await challengeParts(scope, () => session.room);

  async function close() {
    if (await confirmDialog(t("challenge.close"), t("challenge.close.means"), t("challenge.close")))
      await session.change("end");
  }

  const closer = session.hosting && button(t("challenge.close"), close, "quiet small", "end");
  const invite = panel(t("challenge.invite"), shareBox(`/r/${session.code}`, session.code), closer);
  showPage(t("mode.open"), banner, h("div", { class: "columns" }, board, invite));
}
