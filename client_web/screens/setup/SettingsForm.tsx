/** The form for the settings of a room or a series. */

import "./setup.css";
import { useState } from "preact/hooks";
import { Button, Form } from "../../components/Button";
import { Field, Select, Switch } from "../../components/fields";
import { GamePicker } from "../../components/GamePicker";
import { plainSeed } from "../../games/seed";
import type { RoomFrame, SeriesSummary } from "../../generated/protocol";
import { formatDuration, t } from "../../text/text";
import { FORMATS, type Format, formatOf } from "../room/formats";
import { formatText } from "../room/Terms";

const DAY = 86_400;

/** The values that each drop-down list offers. */
const CHOICES = {
  time_limit_s: [180, 300, 600, 900, 1800, 3600],
  last_call_s: [null, 30, 60, 120, 300],
  idle_s: [null, 60, 90, 180, 300],
  countdown_s: [0, 3, 10, 30],
  watch_delay_s: [0, 20, 60, 300],
  open_for_s: [DAY, 3 * DAY, 7 * DAY, 30 * DAY],
  handicap_s: [0, 5, 10, 20, 30, 60],
  pause_s: [null, 15, 30, 60, 120],
  rounds: [null, 1, 3, 5, 7, 10, 20],
  max_undos: [null, 10, 3, 0],
  max_hints: [3, 1, 0],
  team_best: [1, 2, 3, 5, 10, 20],
};
type Choice = keyof typeof CHOICES;
type Toggle = "public" | "sealed" | "play" | "late_join";

/** Settings by their names in the protocol. */
export type Settings = Pick<RoomFrame, "game" | "rank_by" | "time_limit_s"> &
  Partial<
    Pick<
      Omit<RoomFrame, keyof SeriesSummary> & SeriesSummary,
      Choice | Toggle | "seed" | "name" | "starts_at" | "teams"
    >
  >;

function choiceText(name: Choice, value: number | null) {
  if (!name.endsWith("_s")) return value === null ? t("option.unlimited") : String(value);
  if (name === "pause_s")
    return value ? t("option.after", { time: formatDuration(value) }) : t("option.byHost");
  return value ? formatDuration(value) : t("option.none");
}

const localTime = (at: number) =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

function Formats({ settings, set }: { settings: Settings; set: (changed: Partial<Settings>) => void }) {
  const rules = { last_call_s: null, ...settings };
  const chosen = formatOf(rules);
  // A delay hides nothing where moves rank, and a late start costs nothing there.
  const pick = (format: Format) =>
    set({
      ...FORMATS[format],
      sealed: format === "moves",
      ...(format === "moves" && settings.handicap_s && { handicap_s: 0 }),
    });
  return (
    <div class="formats" role="radiogroup" aria-label={t("format")}>
      {(["race", "sprint", "moves"] as const).map((format) => (
        <label key={format}>
          <input type="radio" name="format" checked={format === chosen} onChange={() => pick(format)} />
          <b>{t(`format.${format}`)}</b>
          <small>{formatText(format === chosen ? rules : FORMATS[format])}</small>
        </label>
      ))}
    </div>
  );
}

type Props = {
  kind: "series" | "live" | "open" | "solo";
  initial: Settings;
  /** Whether the series has a start time, and so shows its schedule unfolded. */
  scheduled?: boolean;
  action: "save" | "create";
  /** `changed` leaves out the rest, because naming an unchanged game or seed would still make a new deal. */
  onSubmit: (all: Settings, changed: Partial<Settings>) => unknown;
};

export function SettingsForm({ kind, initial, scheduled, action, onSubmit }: Props) {
  const [settings, setSettings] = useState(initial);
  const set = (changed: Partial<Settings>) => setSettings((before) => ({ ...before, ...changed }));
  const series = kind === "series";
  const together = series || kind === "live";

  /** A drop-down list of the usual values, and the present one if a program set another. */
  function choice(name: Choice, extra: null[] = []) {
    const value = settings[name] ?? null;
    const options = [...new Set([...extra, ...CHOICES[name], value])].map(
      (each) => [each, choiceText(name, each)] as const,
    );
    return (
      <Select
        label={t(`option.${name}`)}
        value={value}
        options={options}
        onChange={(picked) => set({ [name]: picked })}
      />
    );
  }
  const toggle = (name: Toggle) => (
    <Switch
      label={t(`option.${name}`)}
      checked={Boolean(settings[name])}
      onChange={(on) => set({ [name]: on })}
    />
  );
  // An iPhone leaves quotes and dashes alone in a field that has no spell check.
  const text = (
    name: "name" | "seed" | "teams",
    value: string,
    read: (typed: string) => unknown,
    placeholder?: string,
  ) => (
    <Field label={t(`option.${name}`)}>
      <input
        name={name}
        defaultValue={value}
        placeholder={placeholder}
        autocomplete="off"
        autocapitalize={name === "seed" ? "none" : undefined}
        spellcheck={false}
        onInput={({ currentTarget }) => set({ [name]: read(currentTarget.value) })}
      />
    </Field>
  );
  const list = (typed: string) => typed.split(/[,;]/).flatMap((name) => name.trim() || []);

  const schedule = series && (
    <>
      {text("name", initial.name ?? "", (typed) => typed.trim() || null)}
      {scheduled && (
        <Field label={t("option.starts_at")}>
          <input
            type="datetime-local"
            required
            defaultValue={localTime(initial.starts_at ?? 0)}
            onInput={({ currentTarget }) => set({ starts_at: new Date(currentTarget.value).getTime() })}
          />
        </Field>
      )}
      {choice("rounds")}
      {choice("pause_s")}
    </>
  );
  const seed = text("seed", initial.seed ?? "", (typed) => plainSeed(typed) || null, t("option.secret"));
  const changed = Object.entries(settings).filter(
    ([name, value]) => String(value) !== String(initial[name as keyof Settings]),
  );

  return (
    <Form class="stack settings-form" onSubmit={() => onSubmit(settings, Object.fromEntries(changed))}>
      <GamePicker game={settings.game} onPick={(game) => set({ game })} />
      {together && <Formats settings={settings} set={set} />}
      {scheduled && <div class="fields">{schedule}</div>}
      <details>
        <summary>{t("option.more")}</summary>
        <div class="fields">
          {!scheduled && schedule}
          {!together && (
            <Select<Settings["rank_by"]>
              label={t("option.rank_by")}
              value={settings.rank_by}
              options={[
                ["score", t("rank.score")],
                ["time", t("rank.time")],
              ]}
              onChange={(rank_by) => set({ rank_by })}
            />
          )}
          {choice("max_undos")}
          {choice("max_hints")}
          {choice("time_limit_s", together ? [] : [null])}
          {kind === "open" && choice("open_for_s")}
          {together &&
            (["last_call_s", "idle_s", "countdown_s", "watch_delay_s"] as const).map((name) => choice(name))}
          {seed}
          {series && text("teams", initial.teams?.join(", ") ?? "", list, t("teams.usual"))}
          {series && Boolean(settings.teams?.length) && choice("team_best")}
          {series && settings.rank_by === "time" && (
            <>
              {choice("handicap_s")}
              <small class="muted">{t("option.handicap.means")}</small>
            </>
          )}
          {together && toggle("late_join")}
          {kind !== "solo" && toggle("public")}
          {together && toggle("sealed")}
          {kind === "live" && toggle("play")}
        </div>
      </details>
      <Button look="primary large" action={action}>
        {t(action === "save" ? "save" : "new.create")}
      </Button>
    </Form>
  );
}
