import "./club.css";
import { useState } from "preact/hooks";
import { Button, Form } from "../../components/Button";
import { Field, Segments, Select, Switch } from "../../components/fields";
import { GameButton } from "../../components/GamePicker";
import { toast } from "../../components/toast";
import type { ClubFrame } from "../../generated/protocol";
import { formatDay, shiftDate } from "../../text/dates";
import { t } from "../../text/text";

export type Settings = Pick<
  ClubFrame,
  "name" | "game" | "own_deals" | "weekdays" | "season" | "best_days" | "teams" | "team_best" | "closed"
> & { timezone: string | null };

export const WEEK = [1, 2, 3, 4, 5, 6, 7];
const LONGEST_SEASON = 366;
const deviceZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
/** 1 January 2024 was a Monday. */
const weekdayName = (day: number, weekday: "short" | "long") => formatDay(`2024-01-0${day}`, { weekday });

function Weekdays({ chosen }: { chosen: number[] }) {
  return (
    <fieldset class="segments weekdays">
      <legend>{t("club.weekdays")}</legend>
      <div>
        {WEEK.map((day) => (
          <label key={day}>
            <input
              type="checkbox"
              name="weekdays"
              value={day}
              defaultChecked={chosen.includes(day)}
              aria-label={weekdayName(day, "long")}
            />
            {weekdayName(day, "short")}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

type Props = { initial: Settings; today: string; isNew?: boolean; onSave: (settings: Settings) => unknown };

/** A club's settings, for making one and for changing it. */
export function ClubForm({ initial, today, isNew, onSave }: Props) {
  const [game, setGame] = useState(initial.game);
  const [ownDeals, setOwnDeals] = useState(initial.own_deals);
  const [season, setSeason] = useState(initial.season);
  const zone = (initial.own_deals && initial.timezone) || deviceZone();
  const zones = [...new Set([zone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const fourWeeks = initial.season ?? { start: today, end: shiftDate(today, { days: 27 }) };

  function save(data: FormData) {
    const weekdays = data.getAll("weekdays").map(Number);
    if (!weekdays.length) return toast(t("club.weekdays.none"));
    const teams = String(data.get("teams"))
      .split("\n")
      .map((team) => team.trim())
      .filter(Boolean);
    if (new Set(teams.map((team) => team.toLowerCase())).size < teams.length)
      return toast(t("club.teams.twice"));
    return onSave({
      name: String(data.get("name")),
      game,
      own_deals: ownDeals,
      timezone: ownDeals ? String(data.get("timezone")) : null,
      weekdays,
      season,
      best_days: Number(data.get("best_days")) || null,
      teams,
      team_best: Number(data.get("team_best")),
      closed: data.has("closed"),
    });
  }

  return (
    <Form class="stack club-form" onSubmit={save}>
      <Field label={t("club.name")}>
        <input name="name" defaultValue={initial.name} required autofocus={isNew} autocomplete="off" />
      </Field>
      <div class="spread">
        <small class="muted">{t("game")}</small>
        <GameButton game={game} onPick={setGame} />
      </div>
      <div class="stack">
        <Segments
          label={t("club.deal")}
          value={ownDeals}
          onChange={setOwnDeals}
          options={[
            [true, t("club.deal.own")],
            [false, t("club.deal.public")],
          ]}
        />
        <small class="muted">{t(ownDeals ? "club.deal.own.means" : "club.deal.public.means")}</small>
      </div>
      <Weekdays chosen={initial.weekdays} />
      <Segments
        label={t("club.length")}
        value={season !== null}
        onChange={(dated) => setSeason(dated ? fourWeeks : null)}
        options={[
          [false, t("club.length.month")],
          [true, t("club.length.dates")],
        ]}
      />
      {season && (
        <div class="pair">
          <Field label={t("club.start")}>
            <input
              type="date"
              required
              value={season.start}
              onInput={({ currentTarget }) => setSeason({ ...season, start: currentTarget.value })}
            />
          </Field>
          <Field label={t("club.end")}>
            <input
              type="date"
              required
              value={season.end}
              min={season.start}
              max={season.start && shiftDate(season.start, { days: LONGEST_SEASON - 1 })}
              onInput={({ currentTarget }) => setSeason({ ...season, end: currentTarget.value })}
            />
          </Field>
        </div>
      )}
      <details open={!isNew}>
        <summary>{t("club.folded")}</summary>
        <div class="stack">
          <Field label={t("club.bestDays")}>
            <input
              type="number"
              name="best_days"
              min={1}
              max={LONGEST_SEASON}
              defaultValue={initial.best_days ?? ""}
              placeholder={t("club.bestDays.all")}
            />
          </Field>
          <Field label={t("club.teams.names")}>
            <textarea name="teams" rows={3} defaultValue={initial.teams.join("\n")} />
          </Field>
          <Field label={t("club.teamBest")}>
            <input
              type="number"
              name="team_best"
              required
              min={1}
              max={20}
              defaultValue={initial.team_best}
            />
          </Field>
          {ownDeals && (
            <Select
              label={t("club.timezone")}
              name="timezone"
              value={zone}
              options={zones.map((each) => [each, each.replaceAll("_", " ")])}
            />
          )}
          <Switch label={t("club.closed")} name="closed" checked={initial.closed} />
        </div>
      </details>
      {!isNew && <small class="muted">{t("club.fromTomorrow")}</small>}
      <Button look="primary large" action="save-club">
        {t(isNew ? "club.create" : "save")}
      </Button>
    </Form>
  );
}
