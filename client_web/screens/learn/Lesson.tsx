import "./learn.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Section } from "../../components/Page";
import { Shortcuts } from "../../components/play/Shortcuts";
import type { Game } from "../../games/game";
import { usePref } from "../../lib/hooks";
import { gameText } from "../../table/words";
import { t } from "../../text/text";
import { FirstMove } from "./FirstMove";
import { type Drawing, ribbon, rulePicture } from "./pictures";

function Picture({ look, draw }: { look: string; draw: Drawing }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (box.current ? draw(box.current).destroy : undefined), []);
  return <div class={`${look} felt`} aria-hidden="true" ref={box} />;
}

/** "How to play": the aim, the rules in pictures, a move to try, tips and controls. */
export function Lesson({ game }: { game: Game }) {
  const { goal, rules, tips } = game.lesson;
  const notes = (group: "tips" | "score" | "controls", names: string[]) => (
    <Section title={t(`learn.${group}.title`)}>
      <ul>
        {names.map((name) => (
          <li key={name}>{gameText(game, `learn.${group}.${name}`)}</li>
        ))}
      </ul>
    </Section>
  );

  return (
    <div class="learn" key={`${game.id} ${usePref("language")}`}>
      <Section title={t("learn.goal.title")}>
        <p>{gameText(game, `learn.goal.${game.id}`)}</p>
        <Picture look="ribbon" draw={ribbon(game, goal.split(" "))} />
      </Section>
      <Section title={t("learn.rules.title")}>
        <div class="rule-figures">
          {Object.entries(rules).map(([name, piles]) => (
            <figure key={name}>
              <Picture look="rule-picture" draw={rulePicture(game, piles)} />
              <figcaption>{gameText(game, `learn.rules.${name}`)}</figcaption>
            </figure>
          ))}
        </div>
      </Section>
      <Section title={t("learn.try.title")}>
        <FirstMove game={game} />
      </Section>
      <div class="learn-notes">
        {notes("tips", tips)}
        {notes("score", ["start", "undo", "hints"])}
        {notes("controls", ["tap", "drag", "hold", ...(game.finish ? ["play_out"] : [])])}
        <Section title={t("keys.title")}>
          <Shortcuts game={game} />
        </Section>
      </div>
    </div>
  );
}
