import { useRef, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { REACTION_NAMES } from "../../generated/protocol";
import { useListener } from "../../lib/hooks";
import { usePush } from "../../net/hooks";
import { t } from "../../text/text";
import type { RoomController } from "../room/controller";

export const EMOJI: Record<string, string> = {
  wave: "👋",
  clap: "👏",
  wow: "😮",
  oops: "🙈",
  fire: "🔥",
  gg: "🤝",
};
const SHOWN_MS = 2500;

/** The emoji that each player has just sent. */
export function useCheers(room: string) {
  const [cheers, setCheers] = useState<Record<string, string>>({});
  usePush("reaction", ({ player, reaction, ...frame }) => {
    if (frame.room !== room) return;
    setCheers((all) => ({ ...all, [player]: EMOJI[reaction] }));
    setTimeout(() => setCheers(({ [player]: _, ...rest }) => rest), SHOWN_MS);
  });
  return cheers;
}

/** A button that opens a tray of reactions to send. */
export function Reactions({ room }: { room: RoomController }) {
  const [open, setOpen] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  useListener(
    document,
    "pointerdown",
    ({ target }) => holder.current?.contains(target as Node) || setOpen(false),
  );
  useListener<KeyboardEvent>(document, "keydown", ({ key }) => key === "Escape" && setOpen(false));

  function send(reaction: string) {
    setOpen(false);
    holder.current?.querySelector("button")?.focus();
    return room.send("react", { reaction });
  }

  return (
    <div class="reactions" ref={holder}>
      <Button
        look="quiet"
        icon="smile"
        label={t("react")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      <div class="tray" hidden={!open}>
        {REACTION_NAMES.map((name) => (
          <Button key={name} look="quiet" label={t(`react.${name}`)} onClick={() => send(name)}>
            {EMOJI[name]}
          </Button>
        ))}
      </div>
    </div>
  );
}
