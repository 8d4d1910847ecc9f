/** Pictures of cards for the menus, drawn from the table's own art. */

import "./cards.css";
import { emblemOf } from "../games/catalogue";
import { SUITS } from "../table/art";

export const Suit = ({ suit }: { suit: string }) => (
  <svg class="suit" viewBox="-10 -10 20 20" data-suit={suit} aria-hidden="true">
    <path d={SUITS[suit]} />
  </svg>
);

/** A hand of cards, fanned out. */
export const Fan = ({ cards }: { cards: string[] }) => (
  <svg class="fan" viewBox="-46 -3 92 62" aria-hidden="true">
    {cards.map(([rank, suit], at) => (
      <g key={at} data-suit={suit} transform={`rotate(${(at - (cards.length - 1) / 2) * 13} 0 75)`}>
        <rect x="-18" width="36" height="50" rx="4" />
        <text x="-11" y="11">
          {rank}
        </text>
        <path d={SUITS[suit]} transform="translate(-11 17)scale(.35)" />
        <path d={SUITS[suit]} transform="translate(4 33)" />
      </g>
    ))}
  </svg>
);

export const Emblem = ({ game }: { game: string }) => <Fan cards={emblemOf(game)} />;
