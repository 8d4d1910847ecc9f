import "./admin.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Form } from "../../components/Button";
import { Figure } from "../../components/Figure";
import { Empty, Heading, Loading, Page, Section } from "../../components/Page";
import { gameName } from "../../games/catalogue";
import type { Health, Report } from "../../generated/protocol";
import { useFail, useListener } from "../../lib/hooks";
import { useRequest } from "../../net/hooks";
import { joined, t } from "../../text/text";
import { Actions } from "./Action";
import { Case, Found, GroupItem, LogItem, RoomItem } from "./lists";
import { isLockedOut, session, signIn, signOut } from "./session";

const REFRESH_MS = 5000;

const megabytes = (bytes: number) => Math.round(bytes / 2 ** 20);
const subjectOf = ({ player, club, series }: Report) => player ?? club ?? series;

const HealthFigures = ({ store, used_memory, max_memory, nodes, connections, deal_stock }: Health) => (
  <Section title={t("admin.health")}>
    {!store && <p class="warning">{t("admin.health.failing")}</p>}
    <dl class="figures">
      <Figure label={t("admin.health.connections")} value={connections} />
      <Figure label={t("admin.health.nodes")} value={nodes} />
      <Figure
        label={t("admin.health.memory")}
        value={`${megabytes(used_memory)}${max_memory ? ` / ${megabytes(max_memory)}` : ""}`}
      />
    </dl>
    <h3 class="over">{t("admin.health.stock")}</h3>
    <dl>
      {Object.entries(deal_stock).map(([game, count]) => (
        <div key={game} class="spread">
          <dt>{gameName(game)}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  </Section>
);

function Search() {
  const [text, setText] = useState("");
  return (
    <Section title={t("admin.search")}>
      <Form class="inline" onSubmit={(form) => setText(String(form.get("text")))}>
        <input
          name="text"
          aria-label={t("admin.search.by")}
          placeholder={t("admin.search.by")}
          required
          maxLength={100}
          autocomplete="off"
        />
        <Button look="primary">{t("admin.search.go")}</Button>
      </Form>
      <div aria-live="polite" data-panel="found">
        {text && <Found text={text} />}
      </div>
    </Section>
  );
}

const List = ({ name, items }: { name: "rooms" | "series" | "log"; items: ComponentChildren[] }) =>
  items.length ? (
    <Section title={t(`admin.${name}`)}>
      <ul data-panel={name}>{items}</ul>
    </Section>
  ) : null;

const Locked = () => (
  <Page title={t("admin")} narrow>
    <Empty>
      <h1>{t("admin")}</h1>
      <p>{t("admin.locked")}</p>
      <code>samedeal admin link</code>
      <p class="muted">{t("admin.once")}</p>
    </Empty>
  </Page>
);

function Overview() {
  const { reply, error, reload } = useRequest(
    "admin_overview",
    { session: session() },
    { every: REFRESH_MS, optional: true },
  );
  const [count, setCount] = useState(0);
  if (isLockedOut(error)) return <Locked />;
  if (error && !reply) throw error;
  if (!reply) return <Loading />;

  function done() {
    setCount((before) => before + 1);
    reload();
  }

  const { reports, rooms, series, health, log } = reply;
  const leave = (
    <Button look="quiet small" action="sign-out" onClick={() => signOut().then(reload)}>
      {t("signOut")}
    </Button>
  );
  return (
    <Page title={t("admin")}>
      <Heading title={t("admin")} menu={leave} />
      <Actions.Provider value={{ count, done }}>
        <div class="operator columns">
          <div class="stack">
            <Section title={t("admin.reports")}>
              <div class="stack" data-panel="reports">
                {[...new Set(reports.map(subjectOf))].map((subject) => (
                  <Case key={subject} reports={reports.filter((each) => subjectOf(each) === subject)} />
                ))}
                {!reports.length && <p class="muted">{t("admin.reports.none")}</p>}
              </div>
            </Section>
            <Search />
            <List name="rooms" items={rooms.map((room) => <RoomItem key={room.room} room={room} />)} />
            <List
              name="series"
              items={series.map(({ series, name, game, host_name, members }) => (
                <GroupItem
                  key={series}
                  kind="series"
                  code={series}
                  name={name ?? ""}
                  about={joined(gameName(game), host_name, t("players", { count: members }))}
                />
              ))}
            />
          </div>
          <div class="stack">
            <HealthFigures {...health} />
            <List name="log" items={log.map((entry, index) => <LogItem key={index} {...entry} />)} />
          </div>
        </div>
      </Actions.Provider>
    </Page>
  );
}

/** Moderation and the server's health, for whoever holds the operator's link. */
export default function AdminScreen() {
  const [signIns, setSignIns] = useState(0);
  const fail = useFail();
  const open = () => void signIn().then(() => setSignIns((count) => count + 1), fail);
  useEffect(open, []);
  useListener(window, "hashchange", open); // A new link pasted into this tab changes only the hash.
  return signIns ? <Overview key={signIns} /> : <Loading />;
}
