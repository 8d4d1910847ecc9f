import "./entries.css";
import type { ComponentChildren } from "preact";
import { Emblem } from "./Cards";
import { Icon } from "./Icon";

export const Entries = ({ children }: { children: ComponentChildren }) => <ul class="entries">{children}</ul>;

type Props = {
  href: string;
  /** Shows this game's emblem, unless there is other `art`. */
  game?: string;
  art?: ComponentChildren;
  title: ComponentChildren;
  /** A line each. */
  details?: ComponentChildren[];
  /** In place of the arrow at the end. */
  end?: ComponentChildren;
};

/** A line of a list that leads somewhere. */
export const Entry = ({ href, game, art, title, details = [], end }: Props) => (
  <li>
    <a href={href}>
      {art ?? (game && <Emblem game={game} />)}
      <div>
        <b>{title}</b>
        {details.map((line, at) => (line ? <small key={at}>{line}</small> : null))}
      </div>
      {end || <Icon name="next" />}
    </a>
  </li>
);
