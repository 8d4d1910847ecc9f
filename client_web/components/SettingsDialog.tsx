import { usePref } from "../lib/hooks";
import { CHOICES, type Prefs, prefs } from "../lib/prefs";
import { setLanguage, t, tDynamic } from "../text/text";
import { Dialog, openOverlay } from "./Dialog";
import { Segments } from "./fields";
import { toast } from "./toast";

/** Each language goes by its own name, so that anyone can find theirs. */
const LANGUAGE_NAMES: Record<string, string> = { en: "English", uk: "Українська", ru: "Русский" };

async function choose<Name extends keyof Prefs>(name: Name, value: Prefs[Name]) {
  if (name !== "language") return prefs.set(name, value);
  await setLanguage(value as Prefs["language"]).catch(() => {
    prefs.set(name, prefs.get(name)); // Puts the radio button back.
    toast(t("pref.language.offline"));
  });
}

function Preference({ name }: { name: keyof Prefs }) {
  const options = CHOICES[name].map((value) => {
    const own = LANGUAGE_NAMES[String(value)];
    return [
      value,
      own ? <span lang={String(value)}>{own}</span> : tDynamic(`pref.${name}.${value}`),
    ] as const;
  });
  return (
    <Segments
      label={t(`pref.${name}`)}
      name={name}
      value={usePref(name)}
      options={options}
      onChange={(value) => choose(name, value)}
    />
  );
}

function Settings({ onClose }: { onClose: () => void }) {
  usePref("language");
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      {(Object.keys(CHOICES) as (keyof Prefs)[]).map((name) => (
        <Preference key={name} name={name} />
      ))}
    </Dialog>
  );
}

export const openSettings = () => openOverlay((close) => <Settings onClose={() => close()} />);
