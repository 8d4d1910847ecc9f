import "./play.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../lib/announce";
import { afterPaint } from "../../lib/dom";
import { useListener, usePref, useRedraw } from "../../lib/hooks";
import { keyOf } from "../../table/keyboard";
import { createPlay, type Play } from "../../table/play";
import type { Source } from "../../table/source";
import { t } from "../../text/text";
import { type Act, createActions, isUsable } from "./actions";
import { Counters, describeCounters } from "./Counters";
import { type Action, actionOf, CONTROLS, controlsOf } from "./controls";

const WAYS_OUT: Action[] = ["undo", "rewind", "resign"];

interface Props {
  source: Source;
  /** Whether extra moves cost the player anything, and whether the house rules allow undos and hints. */
  terms: { ranked: boolean; undos: boolean; hints: boolean };
}

/** The cards, with their counters, controls and notices. It fills its positioned parent. */
export function Table({ source, terms }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const cloth = useRef<HTMLDivElement>(null);
  const prompts = useRef<HTMLDivElement>(null);
  const [table, setTable] = useState<{ play: Play; act: Act }>();
  const redraw = useRedraw();
  const language = usePref("language");
  const actions = controlsOf(source.game, terms);

  useLayoutEffect(() => {
    if (!cloth.current || !prompts.current) return;
    const play = createPlay(cloth.current, source, () => afterPaint(redraw));
    const observer = new ResizeObserver(([{ contentRect }]) => play.board.keepClear(contentRect.height));
    observer.observe(prompts.current);
    setTable({ play, act: createActions(play, terms.ranked) });
    root.current?.focus({ preventScroll: true });
    return () => {
      observer.disconnect();
      play.destroy();
    };
  }, [source, language]);

  // The keys work wherever the focus is, but for a dialog or a text field.
  useListener(document, "keydown", (event: KeyboardEvent) => {
    if (
      !table?.play.seat.ready() ||
      document.querySelector("dialog[open], :is(input, select, textarea):focus")
    )
      return;
    const action = actionOf(event, actions);
    if (event.key === "Escape") table.play.autoplay.stop();
    if (keyOf(event) === "i" && !event.ctrlKey && !event.metaKey && !event.altKey)
      announce(describeCounters(source));
    if (!action) return table.play.keys.press(event);
    event.preventDefault();
    if (!event.repeat || action === "undo") table.act(action, event);
  });

  const usable = (action: Action) => Boolean(table && isUsable(table.play, action));
  const { hints_left, undos_left } = source.view();
  const left: Partial<Record<Action, number | null>> = { hint: hints_left, undo: undos_left };
  const notice = table?.play.notices.showing();
  const offersWays = notice?.kind === "stuck" || notice?.kind === "no-hint";

  const control = (action: Action, look: string) => (
    <button
      key={action}
      type="button"
      class={`${look} ${action}`}
      data-action={action}
      title={`${t(`control.${action}`)} (${CONTROLS[action][0].toUpperCase()})`}
      aria-keyshortcuts={CONTROLS[action][0]}
      aria-disabled={!usable(action)}
      aria-pressed={action === "search" ? table?.play.autoplay.running() === action : undefined}
      onClick={(event) => table?.act(action, event)}
      // If a click took the focus, Space and Enter would repeat it, and no longer move cards.
      onMouseDown={(event) => event.preventDefault()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={CONTROLS[action][1]} />
      </svg>
      <span class="caption">{t(`control.${action}`)}</span>
      {typeof left[action] === "number" && <span class="badge">{left[action]}</span>}
    </button>
  );

  return (
    <div class="play" tabIndex={-1} ref={root}>
      <div class="play-parts">
        <Counters source={source} />
        <div class="cloth" ref={cloth}>
          {/* The focus must not vanish with the button that has it. */}
          <div class="prompts" onClickCapture={() => root.current?.focus()}>
            <div ref={prompts}>
              {notice && (
                <div class="notice" data-notice={notice.kind} key={notice.kind}>
                  <span>{notice.text}</span>
                  {offersWays &&
                    WAYS_OUT.filter(usable).map((way) => (
                      <button
                        key={way}
                        type="button"
                        class="button small"
                        data-way={way}
                        onClick={(event) => table?.act(way, event)}
                      >
                        {t(`control.${way}`)}
                      </button>
                    ))}
                </div>
              )}
              {usable("play-out") && control("play-out", "button gold")}
            </div>
          </div>
        </div>
        <div class="controls">
          {actions.filter((action) => action !== "play-out").map((action) => control(action, "control"))}
        </div>
      </div>
    </div>
  );
}
