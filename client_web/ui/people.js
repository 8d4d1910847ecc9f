import { h } from "../dom.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { hue } from "./colours.js";

/** @typedef {{player: string, name: string, bot?: boolean}} Person */

/** @param {Person} person */
export function avatar({ player, name }) {
  const initial = [...name][0] ?? "?";
  return h("i", {
    class: "avatar",
    style: { "--hue": hue(player) },
    "data-initial": initial,
    "aria-hidden": true,
  });
}

/**
 * What tells a person from a namesake in the same company: the end of their id.
 * @param {Person} person
 * @param {Person[]} company
 */
function namesakeTag({ player, name }, company) {
  const plain = name.toLowerCase();
  const shared = company.some((other) => other.player !== player && other.name.toLowerCase() === plain);
  return shared ? `#${player.slice(-4)}` : "";
}

/**
 * @param {Person} person
 * @param {Person[]} [company]
 */
export function nameText(person, company = []) {
  return `${person.name || t("nameless")} ${namesakeTag(person, company)}`.trim();
}

/**
 * A name with its marks. The name is what gets cut short when there is no room.
 * @param {Person} person
 * @param {Person[]} [company]
 */
export function nameTag(person, company = []) {
  const marks = [
    namesakeTag(person, company),
    person.bot && t("bot"),
    person.player === link.me.player && t("you"),
  ];
  return h(
    "span",
    { class: "who" },
    avatar(person),
    h("bdi", { title: person.name }, person.name || t("nameless")),
    marks.map((mark) => mark && h("small", { class: "tag" }, mark)),
  );
}

/**
 * As `nameTag`, leading to the player's public page if they have one.
 * @param {Person} person
 * @param {Person[]} [company]
 * @param {string} [room] The room whose board this is, so that a result there can be reported.
 */
export function nameLink(person, company = [], room) {
  const tag = nameTag(person, company);
  if (person.bot || !person.name) return tag;
  return h("a", { class: "who", href: `/p/${person.player}${room ? `?room=${room}` : ""}` }, [
    ...tag.children,
  ]);
}
