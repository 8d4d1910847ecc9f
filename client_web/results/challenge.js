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
import { hasName, nameField } from "../ui/name.js";
import { shareBox } from "../ui/share.js";
import { panel, showPage } from "../ui/shell.js";
import { leaderboard } from "./leaderboard.js";
import { figures, shareButton } from "./outcome.js";
import { verdict } from "./reasons.js";
import { secondChances } from "./ways.js";

/** @typedef {import("../protocol.js").Room} Room */
/** @typedef {import("../scope.js").Scope} Scope */

/**
 * What the banner shows. `result` is there once the player's game is over.
 * @typedef {{room: Room, playing: boolean, closed: boolean,
 *   result: {you: import("../protocol.js").Row, total: number, near: import("../protocol.js").Row[]} | null}} Shown
 */

/**
 * The way in. A newcomer first sees the name that will go on the board, and can change it.
 * @param {Scope} scope
 * @param {Room} room
 */
function invitation(scope, room) {
  const name = hasName() ? null : nameField();

  async function begin() {
    if (name?.element.value.trim()) await name.save();
    noteCommitment(await scope.ask("join", { room: room.room }), Status.WAITING);
    await scope.ask("start", { room: room.room });
    navigate(`/r/${room.room}`);
  }

  name?.element.removeAttribute("aria-label");
  const start = button(t("play"), begin, "gold", "start");
  name?.element.addEventListener("keydown", ({ key }) => key === "Enter" && start.click());
  return {
    field: name && h("label", { class: "field named" }, h("span", null, t("challenge.name")), name.element),
    controls: [start],
    note: t(room.rank_by === "score" ? "challenge.terms" : "challenge.terms.timed"),
  };
}

/**
 * What this player can do about a challenge, and a line that explains it.
 * @param {Scope} scope
 * @param {Shown} shown
 * @returns {{controls: import("../dom.js").Leaf[], note?: string, field?: HTMLElement | null}}
 */
function offer(scope, { room, playing, closed, result }) {
  const address = `/r/${room.room}`;
  const share = result && shareButton(room, result.you, result.total);
  const ways = secondChances(scope, room, result?.you);
  if (room.state === State.FINISHED)
    return { controls: [linkButton(t("challenge.results"), address, "gold"), ...ways, share] };
  if (playing) return { controls: [linkButton(t("resume"), address, "gold")] };
  const until = t("challenge.until", { time: formatMoment(room.ends_at ?? room.closes_at ?? 0) });
  if (result) return { controls: [share, ...ways], note: until };
  return closed ? { controls: [], note: `${t("challenge.closed")} ${until}` } : invitation(scope, room);
}

/**
 * The two parts of a daily or an open challenge: the way in or the player's result, and the live board.
 * @param {Scope} scope
 * @param {() => Room} currentRoom
 */
export async function challengeParts(scope, currentRoom) {
  const banner = h("section", { class: "banner felt" });
  const draw = redrawer(banner, (/** @type {Shown} */ shown) => {
    const { room, result } = shown;
    const { controls, note, field } = offer(scope, shown);
    const kind = kindOf(room);
    const about = kind.detail(room) ?? room.host_name;
    return [
      emblem(room.game),
      h(
        "div",
        null,
        h("p", { class: "muted" }, t(kind.label), about && [" · ", h("bdi", null, about)]),
        h("h1", null, gameName(room.game)),
      ),
      ...(result
        ? [h("h2", null, verdict(room, result.you, [])), ...figures(room, result.you, result)]
        : [roomChips(room)]),
      field,
      h("div", { class: "actions go" }, controls),
      note && h("p", { class: "muted" }, note),
    ];
  });

  /** @param {import("./leaderboard.js").Board} board */
  function onBoard({ you, total, near }) {
    // A change that the banner does not show must not redraw it under someone who is typing their name.
    const room = { ...currentRoom(), rev: 0, players: 0, spectators: 0 };
    draw({
      room,
      playing: you?.status === Status.PLAYING,
      closed: link.now() >= (room.closes_at ?? Number.POSITIVE_INFINITY),
      result: you && isOver(you.status) ? { you, total, near } : null,
    });
  }

  return { banner, board: panel(t("board"), await leaderboard(scope, currentRoom(), { onBoard })) };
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
  const invite = panel(t("challenge.invite"), shareBox(address, session.code), closer);
  showPage(t("mode.open"), banner, h("div", { class: "columns" }, board, invite));
}
