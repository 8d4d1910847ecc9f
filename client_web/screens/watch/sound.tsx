import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { prefs } from "../../lib/prefs";
import { playSound } from "../../table/sound";
import { t } from "../../text/text";

/** A broadcast is silent until asked. Gives whether it has been, and the button for that. */
export function useSound() {
  const [on, setOn] = useState(false);
  function toggle() {
    setOn(!on);
    if (on) return;
    prefs.set("sound", true);
    playSound("tick");
  }
  const icon = on ? "sound" : "silent";
  const button = (
    <Button
      look="quiet"
      icon={icon}
      action="sound"
      label={t("pref.sound")}
      aria-pressed={on}
      onClick={toggle}
    />
  );
  return [on, button] as const;
}
