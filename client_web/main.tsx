import "./connect";
import "./components/base.css";
import { render } from "preact";
import { Signal } from "./components/Signal";
import { showRefusal, toast } from "./components/toast";
import type { NoticesFrame } from "./generated/protocol";
import { usePref } from "./lib/hooks";
import { keepPageOffline } from "./lib/install";
import { recall } from "./lib/storage";
import { client } from "./net/client";
import { load } from "./net/load";
import { startRouter } from "./router";
import { ROUTES } from "./routes";
import { identity, signInByCode } from "./screens/identity/lazy";
import { AREAS } from "./text/areas";
import { loadText, t } from "./text/text";

const textLoaded = loadText("page");

/** What may show over any screen. */
function Notices() {
  usePref("language");
  return <Signal />;
}

/** Follows a pairing link. Its code leaves the address at once, to stay out of the browser's history. */
async function pairByLink(alwaysAsk: boolean) {
  const code = new URLSearchParams(location.hash.slice(1)).get("pair");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  const answered = Promise.race([
    client.whenOnline(),
    client.signedOut ?? new Promise((resolve) => client.on("signed-out", resolve)),
  ]);
  await answered;
  await signInByCode(code, alwaysAsk).catch(showRefusal);
}

async function askToSignIn() {
  if (client.signedOut) (await identity()).showSignedOut();
}

client.on("round_started", async (round) => {
  // A series' own page opens each round by itself.
  if (location.pathname !== `/s/${round.series}`)
    (await load(import("./screens/series/call"), "series")).callToRound(round);
});

async function hearNotices({ notices }: NoticesFrame) {
  const news = notices.filter(({ kind }) => kind !== "try"); // Those are on the home page.
  if (!news.length) return;
  await textLoaded;
  (await load(import("./screens/club/notices"), "club")).showNotices(news);
}

/** With these, a page that is open can go between home and a table with no signal. */
function fetchFirstScreens() {
  for (const route of ROUTES.filter(({ areas }) => areas.length < Object.keys(AREAS).length))
    Promise.all([route.load(), ...route.areas.map(loadText)]).catch(() => {});
}

client.on("notices", hearNotices);
client.on("online", () => client.request("notices", {}).then(hearNotices, () => {}));
client.on("signed-out", askToSignIn);
askToSignIn();
pairByLink(client.returning);
addEventListener("hashchange", () => pairByLink(client.online));

textLoaded.then(async () => {
  render(<Notices />, document.body.appendChild(document.createElement("div")));
  startRouter();
  await client.whenOnline();
  keepPageOffline(fetchFirstScreens);
  client.on("online", () => keepPageOffline(fetchFirstScreens));
  // Games played alone go to the server from whichever screen is open.
  if (recall("games")) load(import("./screens/play/upload"), "alone").then(({ uploadAll }) => uploadAll());
  if (client.forgotten) toast(t("signal.forgotten"));
});
