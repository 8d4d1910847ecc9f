import { useEffect, useRef, useState } from "preact/hooks";
import { useRedraw } from "../lib/hooks";
import { client } from "../net/client";
import { useOnline, usePush } from "../net/hooks";
import { t } from "../text/text";
import { useExplanation } from "./Page";

/** A break shorter than this, such as a move to another node, is not worth a message. */
const GRACE_MS = 1000;
const CHECK_STORE_MS = 1500;

/** Says when there is no signal, or what is wrong at the server's end. It pushes the page down, covering nothing. */
export function Signal() {
  const banner = useRef<HTMLParagraphElement>(null);
  const online = useOnline();
  const redraw = useRedraw();
  const [lasting, setLasting] = useState(false);
  const refused = useExplanation(client.refused);
  usePush("trouble", redraw);
  usePush("signed-out", redraw);

  useEffect(() => {
    setLasting(false);
    const timer = online ? 0 : setTimeout(() => setLasting(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, [online]);

  useEffect(() => {
    // Nothing announces the store's return, so ask.
    setInterval(() => client.storeAway && client.checkStore(), CHECK_STORE_MS);
    const element = banner.current as HTMLElement;
    const makeRoom = () =>
      document.documentElement.style.setProperty("--signal-height", `${element.offsetHeight}px`);
    new ResizeObserver(() => requestAnimationFrame(makeRoom)).observe(element);
  }, []);

  function problem() {
    const { trouble, signedOut, me } = client;
    if (trouble && trouble !== "down") return t(`signal.${trouble}`, { origin: location.origin });
    if (online || signedOut || !lasting) return null;
    // A first connection that is merely slow has not failed.
    return refused || (me.player || trouble ? t("signal.offline") : null);
  }

  return (
    <p class="signal" role="status" ref={banner}>
      {problem()}
    </p>
  );
}
