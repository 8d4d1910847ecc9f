import "./fields.css";
import "./share.css";
import { formatCode } from "../lib/codes";
import { h } from "../lib/dom";
import { useRedraw } from "../lib/hooks";
import { recall, remember } from "../lib/storage";
import { client } from "../net/client";
import { useMe, useRequest } from "../net/hooks";
import { t } from "../text/text";
import { Button } from "./Button";
import { Select } from "./fields";
import { toast } from "./toast";

const QR_MARGIN = 3;

const onlyHere = (address: string) =>
  /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);

/** The server's addresses on local networks, likeliest first, if invitations need one. */
const networkAddresses = () =>
  (!client.me.public_url && onlyHere(location.origin) && client.me.lan_urls) || [];

/** An address on this server that other people's devices can open, if the server has one. */
export function outsideAddress(path: string) {
  const offered = networkAddresses();
  const chosen = offered.find((address) => address === recall("network")) ?? offered[0];
  return (client.me.public_url ?? chosen ?? location.origin) + path;
}

export async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has no clipboard API. Beside the focus is the one place that a dialog leaves usable.
    const focused = document.activeElement as HTMLElement;
    const holder = h("textarea", { class: "sr-only", readonly: true }, text);
    ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    focused.focus();
    if (!copied) return void prompt(t("share.byHand"), text);
  }
  toast(t("share.copied"));
}

/** A phone's own means of sharing, which fail when the person closes the sheet. */
const shareSheet = (data: ShareData) => navigator.share(data).catch(() => {});

/** Shares on a phone, and copies elsewhere. */
export const passOn = (data: { url: string } | { text: string }) =>
  "share" in navigator && matchMedia("(pointer: coarse)").matches
    ? shareSheet(data)
    : copy("url" in data ? data.url : data.text);

export function QrCode({ address }: { address: string }) {
  const { reply, error } = useRequest("qr", { text: address }, { optional: true });
  if (error) return null;
  const rows = reply?.rows ?? [];
  const side = rows.length + 2 * QR_MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={t("share.qr")}
      viewBox={`${-QR_MARGIN} ${-QR_MARGIN} ${side} ${side}`}
    >
      {reply && <path d={runs.join("")} />}
    </svg>
  );
}

/** Says so if others cannot open an address, and what the server's operator can do about it. */
function AddressWarning({ address }: { address: string }) {
  if (onlyHere(address))
    return (
      <p class="warning">
        {t("share.localhost")}
        <code>./run --host 0.0.0.0</code>
        {t("share.installed")}
        <code>samedeal serve --host 0.0.0.0</code>
      </p>
    );
  // Over https this page is at a public address, such as a tunnel's new one, so links should lead here too.
  if (location.protocol !== "https:" || new URL(address).origin === location.origin) return null;
  return (
    <p class="warning">
      {t("share.elsewhere")}
      <code>--public-url {location.origin}</code>
    </p>
  );
}

/** A link to copy, send or scan, and its code for those who would rather type. */
export function Share({ path, code }: { path: string; code?: string }) {
  useMe();
  const redraw = useRedraw();
  const networks = networkAddresses();
  const address = outsideAddress(path);
  return (
    <div class="share">
      <QrCode address={address} />
      <div>
        {code && (
          <p>
            <small class="over">{t("share.code")}</small>
            <b class="code">{formatCode(code)}</b>
          </p>
        )}
        <div class="actions">
          <Button icon="copy" action="copy" onClick={() => copy(address)}>
            {t("share.copy")}
          </Button>
          {"share" in navigator && (
            <Button icon="share" onClick={() => shareSheet({ url: address })}>
              {t("share.send")}
            </Button>
          )}
        </div>
      </div>
      <input
        readOnly
        value={address}
        aria-label={t("share.link")}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {networks.length > 1 && (
        <Select
          label={t("share.network")}
          value={outsideAddress("")}
          options={networks.map((each) => [each, new URL(each).host])}
          onChange={(chosen) => {
            remember("network", chosen);
            redraw();
          }}
        />
      )}
      <AddressWarning address={address} />
    </div>
  );
}
