import "./stage.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../text/text";
import { Button } from "./Button";
import { FullScreen } from "./Page";

/** Where a Back button leads, or what it does. */
export type Back = string | (() => unknown);
export const backProps = (back: Back) => (typeof back === "string" ? { href: back } : { onClick: back });

type Props = Partial<Record<"tools" | "rail" | "children", ComponentChildren>> & {
  title: string;
  back: Back;
  /** A line that takes the title's place for as long as it is given. */
  news?: string;
  class?: string;
};

/** A screen that fills the window and never scrolls: a bar, a rail above or beside, and a box for the cards. */
export const Stage = ({ title, back, tools, rail, news, class: name = "", children }: Props) => (
  <FullScreen title={title} class={`stage felt ${rail ? "railed" : "alone"} ${name}`}>
    <div class="bar">
      <Button look="quiet" icon="back" label={t("back")} {...backProps(back)} />
      <h1>{title}</h1>
      {news && (
        <p class="news" key={news}>
          {news}
        </p>
      )}
      <div class="tools">{tools}</div>
    </div>
    {rail && <div class="rail">{rail}</div>}
    <div class="cards">{children}</div>
  </FullScreen>
);

/**
 * Keeps the screen from dimming. A browser drops the lock whenever the page is hidden, and has none to give
 * over plain http or on a low battery.
 */
export function useAwake(wanted = true) {
  useEffect(() => {
    if (!wanted) return;
    const request = () => navigator.wakeLock?.request("screen").catch(() => null);
    let lock = request();
    const renew = () => {
      if (!document.hidden) lock = request();
    };
    document.addEventListener("visibilitychange", renew);
    return () => {
      document.removeEventListener("visibilitychange", renew);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
