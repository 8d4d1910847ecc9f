/** Pictures of cards for the menus, drawn from the table's own art. */

import "./cards.css";
import { emblemOf } from "../games/catalogue";
import { COURTS, RANKS, SUITS } from "../table/art";

const PAINTS: Record<string, string> = {
  gold: "#e9b23c",
  skin: "#f8d9b8",
  auburn: "#87451f",
  silver: "#b4bac4",
  white: "#fff",
  lips: "#cf3341",
};

export const Suit = ({ suit }: { suit: string }) => (
  <svg class="suit" viewBox="-10 -10 20 20" data-suit={suit} aria-hidden="true">
    <path d={SUITS[suit]} />
  </svg>
);

/** A card 36 wide and 50 high, whose top edge is centred on the origin. */
function Card({ card: [sign, suit], transform }: { card: string; transform: string }) {
  const rank = "A23456789TJQK".indexOf(sign);
  return (
    <g data-suit={suit} transform={transform}>
      <rect x="-18" width="36" height="50" rx="3.5" />
      <path class="sign" d={RANKS[rank]} transform="translate(-15.3 3)scale(.56)" />
      <path d={SUITS[suit]} transform="translate(-12.5 16)scale(.32)" />
      {COURTS[rank - 10] ? (
        <g transform="translate(-13.5 15)scale(.5)">
          <path class="arch" d="M2 64V28a28 28 0 0 1 56 0v36z" />
          {COURTS[rank - 10].map(([paint, d]) => (
            <path key={d} class={paint} fill={PAINTS[paint]} d={d} />
          ))}
        </g>
      ) : (
        <path d={SUITS[suit]} transform="translate(3 32)" />
      )}
    </g>
  );
}

/** A hand of cards, fanned out. */
export const Fan = ({ cards }: { cards: string[] }) => (
  <svg class="fan" viewBox="-46 -3 92 62" aria-hidden="true">
    {cards.map((card, at) => (
      <Card key={at} card={card} transform={`rotate(${(at - (cards.length - 1) / 2) * 13} 0 75)`} />
    ))}
  </svg>
);

export const Emblem = ({ game }: { game: string }) => <Fan cards={emblemOf(game)} />;

/** The jack, the queen and the king, spread so that all three faces show. */
export const Courts = () => (
  <svg class="fan courts" viewBox="-56 -3 112 65" aria-hidden="true">
    {["JC", "QH", "KS"].map((card, at) => (
      <Card key={card} card={card} transform={`rotate(${(at - 1) * 15} 0 135)`} />
    ))}
  </svg>
);
