import "./banner.css";
import { render } from "preact";
import { t } from "../text/text";
import { Button } from "./Button";

type Banner = {
  id: string;
  text: string;
  href: string;
  label: string;
  urgent?: boolean;
  onSeen?: () => unknown;
};

let waiting: Banner[] = [];
const holder = document.body.appendChild(document.createElement("div"));
holder.setAttribute("aria-live", "polite");

function draw() {
  const first = waiting.find(({ urgent }) => urgent) ?? waiting[0];
  function close() {
    hideBanner(first.id);
    first.onSeen?.();
  }
  render(
    first && (
      <div class="call-banner" data-banner={first.id}>
        <p>{first.text}</p>
        <Button look="primary small" action="answer" href={first.href} onClick={() => setTimeout(close)}>
          {first.label}
        </Button>
        <Button look="quiet" icon="close" action="dismiss" label={t("close")} onClick={close} />
      </div>
    ),
    holder,
  );
}

/**
 * News with one link, over any screen until it is answered. It replaces a banner with the same id.
 * The newest shows, but later news never covers or replaces an urgent one.
 */
export function showBanner(banner: Banner) {
  if (!banner.urgent && waiting.some(({ id, urgent }) => id === banner.id && urgent)) return;
  waiting = [banner, ...waiting.filter(({ id }) => id !== banner.id)];
  draw();
}

export function hideBanner(id: string) {
  waiting = waiting.filter((banner) => banner.id !== id);
  draw();
}
