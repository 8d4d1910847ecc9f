import "./waiting.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Emblem } from "../../components/Cards";
import { openDialog } from "../../components/Dialog";
import { NameForm, saveName } from "../../components/Name";
import { Heading, Page, Section } from "../../components/Page";
import { Avatar, hue, nameText, type Person } from "../../components/Player";
import { Share } from "../../components/Share";
import { showRefusal } from "../../components/toast";
import { BOT_LEVELS } from "../../generated/protocol";
import { announce } from "../../lib/announce";
import { client } from "../../net/client";
import { useMe } from "../../net/hooks";
import { joined, t } from "../../text/text";
import { formatOf, type Rules } from "../room/formats";
import { formatText } from "../room/Terms";
import { showLesson } from "../stage/RoomMenu";

/** Someone at the table. With `press`, their card is a button. */
export type Seat = Person & {
  note?: string;
  absent?: boolean;
  press?: { label: string; onClick: () => unknown };
};
type AddBot = (level: string) => Promise<unknown>;
type Slot = ComponentChildren;

/** A larger crowd is cut to this many, and the player's own card, until they ask for it all. */
const SHOWN = 10;
const SAVE_AFTER_MS = 500;

export async function chooseBot(add: AddBot) {
  const level = await openDialog<string>(t("bot.level"), (close) =>
    BOT_LEVELS.map((each) => (
      <Button key={each} action={`bot-${each}`} onClick={() => close(each)}>
        {t(`bot.${each}`)}
      </Button>
    )),
  );
  if (level) await add(level);
}

/** Tells screen readers who has arrived. */
export function useArrivals(people: Person[]) {
  const known = useRef(new Set<string>());
  useEffect(() => {
    const names = people
      .filter(({ player }) => !known.current.has(player))
      .map((one) => nameText(one, people));
    if (known.current.size && names.length) announce(t("lobby.joined", { name: names.join(", ") }));
    known.current = new Set(people.map(({ player }) => player));
  }, [people.length]);
}

/** Each player is a card on the table, with an empty place for a bot. */
function Seats({ seats, onAddBot }: { seats: Seat[]; onAddBot?: AddBot }) {
  const [expanded, setExpanded] = useState(false);
  const shown = seats.filter(({ player }, at) => expanded || at < SHOWN || player === client.player);
  useArrivals(seats);
  return (
    <ul class="seats" aria-label={t("here")}>
      {shown.map((seat) => (
        <li
          key={seat.player}
          data-player={seat.player}
          data-absent={seat.absent || undefined}
          style={{ "--hue": hue(seat.player) }}
        >
          <Avatar person={seat} />
          <bdi title={seat.name}>{nameText(seat, seats)}</bdi>
          <small>{joined(seat.bot && t("bot"), seat.player === client.player && t("you"), seat.note)}</small>
          {seat.press && (
            <Button look="quiet" icon={seat.player === client.player ? "edit" : "more"} {...seat.press} />
          )}
        </li>
      ))}
      {shown.length < seats.length && (
        <li class="vacant">
          <Button
            look="quiet"
            label={t("totals.all", { count: seats.length })}
            onClick={() => setExpanded(true)}
          >
            +{seats.length - shown.length}
          </Button>
        </li>
      )}
      {onAddBot && (
        <li class="vacant">
          <Button look="quiet" icon="plus" action="add-bot" onClick={() => chooseBot(onAddBot)}>
            {t("bot.add")}
          </Button>
        </li>
      )}
    </ul>
  );
}

/** A name that was typed and left is saved too: a moment later, so that nothing moves under the press that left it. */
function saveTyped({ target }: Event) {
  const name = (target as HTMLInputElement).value.trim();
  if (name) setTimeout(() => client.me.named || saveName(name).catch(showRefusal), SAVE_AFTER_MS);
}

/** Asks for a name until the player has chosen one. */
export const NamePrompt = () =>
  useMe()?.named ? null : (
    <div class="name-prompt" onChange={saveTyped}>
      <p>{t("lobby.name")}</p>
      <NameForm label={t("save")} />
    </div>
  );

type StepProps = { label: string; action: string; onClick: () => unknown };

/** The main button. A newcomer first sees the name that others will, and can change it. */
export const NamedStep = ({ label, action, onClick }: StepProps) =>
  useMe()?.named ? (
    <Button look="gold large" action={action} onClick={onClick}>
      {label}
    </Button>
  ) : (
    <div class="name-prompt">
      <p>{t("lobby.name")}</p>
      <NameForm label={label} action={action} onNamed={onClick} />
    </div>
  );

export const Invite = ({ path, code, children }: { path: string; code: string; children?: Slot }) => (
  <Section title={t("lobby.invite")}>
    <Share path={path} code={code} />
    {children}
  </Section>
);

type RulesProps = {
  title: string;
  rules: Rules & { game: string };
  onConfigure?: false | (() => unknown);
  more?: Slot;
  children: Slot;
};

/** How the race to come is won, with the lesson and the host's way to the settings. */
export const RaceRules = ({ title, rules, onConfigure, more, children }: RulesProps) => (
  <Section title={title} class="race-rules">
    <p>
      <b>{t(`format.${formatOf(rules)}`)}.</b> {formatText(rules)}
    </p>
    {children}
    <div class="actions">
      {onConfigure && (
        <Button look="small" icon="settings" action="configure" onClick={onConfigure}>
          {t("lobby.options")}
        </Button>
      )}
      {more}
      <Button look="small" icon="book" action="lesson" onClick={() => showLesson(rules.game)}>
        {t("nav.learn")}
      </Button>
    </div>
  </Section>
);

type Props = Partial<Record<"menu" | "status" | "next" | "children", Slot>> & {
  title: string;
  over: string;
  game: string;
  seats?: Seat[];
  /** For a single section under the table. */
  narrow?: boolean;
  onAddBot?: AddBot;
};

/** The one screen for whatever has yet to start: what it is, who is here, and the one next step. */
export const Waiting = ({
  title,
  over,
  game,
  menu,
  seats,
  onAddBot,
  status,
  next,
  narrow,
  children,
}: Props) => (
  <Page
    title={title}
    tab="friends"
    narrow={narrow}
    hero={
      <div class="gathering">
        <Heading title={<bdi>{title}</bdi>} over={over} menu={menu} />
        {seats?.length || onAddBot ? (
          <Seats seats={seats ?? []} onAddBot={onAddBot} />
        ) : (
          <Emblem game={game} />
        )}
        <div class="next-step">
          {status && <p class="waiting">{status}</p>}
          {next}
        </div>
      </div>
    }
  >
    <div class={narrow ? "stack" : "columns"}>{children}</div>
  </Page>
);
