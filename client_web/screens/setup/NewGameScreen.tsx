import { useState } from "preact/hooks";
import { Segments } from "../../components/fields";
import { Heading, Page } from "../../components/Page";
import { chosenGame } from "../../games/catalogue";
import { query } from "../../lib/navigation";
import { t } from "../../text/text";
import { createRoom } from "../room/create";
import { FORMATS } from "../room/formats";
import { createSeries } from "../series/create";
import { type Settings, SettingsForm } from "./SettingsForm";

const QUARTER_HOUR_MS = 15 * 60_000;
const LABELS = {
  live: "new.label.live",
  tournament: "new.label.tournament",
  open: "mode.open",
  solo: "mode.solo",
} as const;
type Mode = keyof typeof LABELS;
const MODES = Object.keys(LABELS) as Mode[];

/** Where the form starts. Only what the person changes is sent with these, so the server's defaults hold. */
function presetOf(mode: Mode, listed: boolean) {
  if (mode === "solo") return {};
  if (mode !== "tournament") return { public: listed };
  const starts_at = (Math.ceil(Date.now() / QUARTER_HOUR_MS) + 1) * QUARTER_HOUR_MS;
  return { ...FORMATS.sprint, public: true, rounds: 5, pause_s: 30, starts_at };
}

const HOUSE_RULES = { max_undos: null, max_hints: 3 };
const SERIES = {
  ...FORMATS.race,
  ...HOUSE_RULES,
  idle_s: 90,
  countdown_s: 3,
  watch_delay_s: 20,
  late_join: true,
  handicap_s: 0,
  team_best: 3,
};
const UNTIMED = { ...HOUSE_RULES, rank_by: "score", time_limit_s: null, open_for_s: 7 * 86_400 } as const;

/** The screen at `/play[?mode=…][&public]`: a new series or room, with every setting. */
export default function NewGameScreen() {
  const [mode, setMode] = useState(MODES.find((name) => name === query().get("mode")) ?? "live");
  const title = t(query().has("public") ? "new.title.public" : "new.title");
  const room = mode === "open" || mode === "solo";
  const preset = presetOf(mode, query().has("public"));

  function create({ game }: Settings, changed: Partial<Settings>) {
    const settings = { ...preset, ...changed, game };
    return room ? createRoom({ ...settings, mode }) : createSeries(settings);
  }

  return (
    <Page title={title} tab="friends" narrow>
      <Heading title={title} />
      <div class="stack">
        <Segments
          label={t("new.mode")}
          value={mode}
          options={MODES.map((name) => [name, t(LABELS[name])])}
          onChange={setMode}
        />
        <p class="muted">{t(`new.${mode}`)}</p>
      </div>
      <SettingsForm
        key={mode}
        kind={room ? mode : "series"}
        initial={{ ...(room ? UNTIMED : SERIES), ...preset, game: chosenGame() }}
        scheduled={mode === "tournament"}
        action="create"
        onSubmit={create}
      />
    </Page>
  );
}
