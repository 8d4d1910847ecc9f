import "./page.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Refusal } from "../net/refusal";
import { t } from "../text/text";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { showSettings } from "./Settings";
import { explain } from "./toast";

const NAME = "Same Deal";
const TABS = [
  { id: "play", href: "/", icon: "cards" },
  { id: "today", href: "/daily", icon: "calendar" },
  { id: "friends", href: "/friends", icon: "people" },
  { id: "watch", href: "/watch", icon: "eye" },
  { id: "me", href: "/me", icon: "person" },
] as const;

type Children = { children?: ComponentChildren };
let firstScreen = true;

/** A screen with no frame. It names the browser's tab, and starts a keyboard or a screen reader at its top. */
export function FullScreen({
  title,
  ...rest
}: Omit<ComponentProps<"main">, "title" | "ref"> & { title: string }) {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${NAME}` : NAME;
  }, [title]);
  useLayoutEffect(() => {
    if (!firstScreen && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    firstScreen = false;
    scrollTo(0, 0);
  }, []);
  return <main tabIndex={-1} ref={main} {...rest} />;
}

export const Brand = () => (
  <span class="wordmark">
    <img src={document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href} alt="" />
    {NAME}
  </span>
);

type PageProps = Children & {
  title: string;
  /** The tab that it belongs under, if the address does not say. */
  tab?: (typeof TABS)[number]["id"];
  narrow?: boolean;
  /** Goes on felt from edge to edge, above the rest. */
  hero?: ComponentChildren;
};

/** A screen that scrolls, with the tabs: at the top of a wide window, and under the thumb on a phone. */
export function Page({ title, tab, narrow, hero, children }: PageProps) {
  const current = tab ?? TABS.find(({ href }) => href === `/${location.pathname.split("/")[1]}`)?.id;
  return (
    <div class="frame">
      <header class="masthead">
        <a href="/">
          <Brand />
        </a>
        <nav>
          {TABS.map(({ id, href, icon }) => (
            <a key={id} href={href} data-tab={id} aria-current={id === current ? "page" : undefined}>
              <Icon name={icon} />
              {t(`nav.${id}`)}
            </a>
          ))}
        </nav>
      </header>
      <FullScreen title={title}>
        {hero && (
          <div class="felt page-hero">
            <div class={narrow ? "column narrow" : "column"}>{hero}</div>
          </div>
        )}
        <div class={narrow ? "column narrow" : "column"}>{children}</div>
      </FullScreen>
      <footer>
        <Button look="quiet small" icon="book" href="/learn">
          {t("nav.learn")}
        </Button>
        <Button look="quiet small" icon="settings" action="settings" onClick={showSettings}>
          {t("settings")}
        </Button>
      </footer>
    </div>
  );
}

export const Loading = () => (
  <Page title="">
    <h1 class="spinner">
      <span class="sr-only">{t("loading")}</span>
    </h1>
  </Page>
);

/** A refusal in words, once they have loaded. */
export function useExplanation(refusal: unknown) {
  const [text, setText] = useState("");
  useEffect(() => {
    if (refusal instanceof Refusal) explain(refusal).then(setText);
    else if (refusal) console.error(refusal);
  }, [refusal]);
  return refusal instanceof Refusal ? text : refusal ? t("problem.unknown") : "";
}

export function Problem({ error }: { error: unknown }) {
  return (
    <Page title={t("problem.title")} narrow>
      <div class="empty notice">
        <span class="empty-place" aria-hidden="true">
          ?
        </span>
        <h1>{t("problem.title")}</h1>
        <p>{useExplanation(error)}</p>
        <Button look="primary" href="/">
          {t("nav.home")}
        </Button>
      </div>
    </Page>
  );
}

type HeadingProps = Children & Partial<Record<"title" | "over" | "art" | "menu", ComponentChildren>>;

/** The top of a page. `over` is a small label above the title, and the children go under it. */
export const Heading = ({ title, over, art, menu, children }: HeadingProps) => (
  <div class="heading">
    {art}
    <div>
      {over && <p class="over">{over}</p>}
      <h1>{title}</h1>
      {children}
    </div>
    {menu}
  </div>
);

type SectionProps = Children & { title: ComponentChildren; aside?: ComponentChildren; class?: string };

export const Section = ({ title, aside, class: name = "", children }: SectionProps) => (
  <section class={`section stack ${name}`}>
    <div class="spread">
      <h2>{title}</h2>
      {aside}
    </div>
    {children}
  </section>
);

/** What stands where a list has nothing yet: an empty place on the table, and why. */
export const Empty = ({ art, children }: Children & { art?: ComponentChildren }) => (
  <div class="empty">
    {art ?? (
      <span class="empty-place" aria-hidden="true">
        ♤
      </span>
    )}
    {children}
  </div>
);
