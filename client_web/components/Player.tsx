import "./player.css";
import { client } from "../net/client";
import { lookalikeKey } from "../text/lookalikes";
import { t } from "../text/text";
import { hue } from "./colours";

export { hue, shareColours } from "./colours";
export type Person = { player: string; name: string; bot?: boolean };

export const Avatar = ({ person: { player, name } }: { person: Person }) => (
  <i class="avatar" style={{ "--hue": hue(player) }} data-initial={[...name][0] ?? "?"} aria-hidden="true" />
);

/** What tells a person from someone in the same company whose name looks the same: the end of their id. */
function lookalikeTag({ player, name }: Person, among: readonly Person[]) {
  const key = lookalikeKey(name);
  const clashes = among.some((other) => other.player !== player && lookalikeKey(other.name) === key);
  return clashes ? `#${player.slice(-4)}` : "";
}

export const nameText = (person: Person, among: readonly Person[] = []) =>
  `${person.name || t("nameless")} ${lookalikeTag(person, among)}`.trim();

type Props = {
  person: Person;
  /** Everyone that they must be told apart from. */
  among?: readonly Person[];
  /** Leads to their public page, if they have one. */
  link?: boolean;
  /** The room whose board this is, so that a result there can be reported. */
  room?: string;
};

/** A name with its marks. The name is what gets cut short when there is no room. */
export function PlayerName({ person, among = [], link: linked, room }: Props) {
  const { player, name, bot } = person;
  const marks = [lookalikeTag(person, among), bot && t("bot"), player === client.player && t("you")];
  const face = (
    <>
      <Avatar person={person} />
      <bdi title={name}>{name || t("nameless")}</bdi>
      {marks.map(
        (mark) =>
          mark && (
            <small key={mark} class="tag">
              {mark}
            </small>
          ),
      )}
    </>
  );
  if (!linked || bot || !name) return <span class="who">{face}</span>;
  return (
    <a class="who" href={`/p/${player}${room ? `?room=${room}` : ""}`}>
      {face}
    </a>
  );
}
