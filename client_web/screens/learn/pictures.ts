/** Small pictures made of the table's own cards. Their captions say what they show. */

import { numbered, type Pile } from "../../games/cards";
import type { Game, Picture } from "../../games/game";
import { row, SHAPE, type Spot } from "../../games/layout";
import { h } from "../../lib/dom";
import { type Board, createBoard } from "../../table/board";

export type Drawing = (el: HTMLElement) => Board;

/** One pile of a picture. */
const pileFrom = (text: string = ""): Pile => ({
  down: text.split("#").length - 1,
  up: text.match(/\w[SHDC]/g) ?? [],
});

export const rulePicture =
  (game: Game, picture: Picture): Drawing =>
  (el) => {
    const names = Object.keys(picture);
    const onTable = game.layout(el.clientWidth, el.clientHeight).spots;
    const board = createBoard(el, {
      game,
      layout(boxWidth, boxHeight) {
        const width = Math.round(Math.min(boxHeight / 2.7, boxWidth / 4.6));
        const left = (boxWidth - (names.length * 1.4 - 0.4) * width) / 2;
        const y = Math.round(boxHeight * 0.11);
        const spot = (name: string, at: number): Spot => ({
          x: Math.round(left + at * width * 1.4),
          y,
          room: name[0] === "t" ? boxHeight - y * 1.5 : undefined,
          fan: name === "waste" ? { cards: 3, step: [width * 0.5, 0] } : undefined,
          packets: name === "stock" ? [width * 0.07, 0] : undefined,
        });
        const spots = Object.fromEntries(names.map((name, at) => [name, spot(name, at)]));
        const { look } = onTable[names[0]];
        if (look === "feeds-below") {
          const small = Math.round(width * 0.74);
          const x = (boxWidth - small) / 2;
          const above = { [names[0]]: { x, y, look }, [names[1]]: { x, y: y + small * SHAPE * 1.17 } };
          return { width: small, height: Math.round(small * SHAPE), spots: above };
        }
        return { width, height: Math.round(width * SHAPE), spots };
      },
    });
    for (const name of names) {
      const words = picture[name].split(" ");
      const { down, up } = pileFrom(picture[name]);
      const cards = words.filter((word) => /^.[SHDC]/.test(word));
      board.show({ [name]: { down, up } });
      const pile = board.piles[name];
      for (const [at, card] of cards.entries())
        pile.sprites[down + at].el.classList.toggle("held", card[2] === "*");
      const verdict = words.find((word) => word === "yes" || word === "no");
      if (verdict) pile.el.append(h("span", { class: `verdict ${verdict}` }));
    }
    return board;
  };

/** Cards spread from left to right. */
export const ribbon =
  (game: Game, cards: string[]): Drawing =>
  (el) => {
    // These piles are not the game's, so they get none of its signs.
    const board = createBoard(el, {
      game: { ...game, sign: undefined, cardsIn: undefined },
      layout(boxWidth, boxHeight) {
        const width = Math.round(Math.min((boxHeight * 0.72) / SHAPE, boxWidth / 7.6));
        const height = Math.round(width * SHAPE);
        const step = Math.min(width * 0.72, (boxWidth - width * 1.5) / (cards.length - 1));
        const middle = (cards.length - 1) / 2;
        const spots = row(numbered("f", cards.length), (at) => ({
          x: Math.round((boxWidth - width) / 2 + (at - middle) * step),
          y: Math.round((boxHeight - height) / 2 + (((at - middle) / middle) ** 2 - 0.5) * boxHeight * 0.1),
        }));
        return { width, height, spots };
      },
    });
    board.show(Object.fromEntries(cards.map((card, at) => [`f${at + 1}`, { down: 0, up: [card] }])));
    return board;
  };
