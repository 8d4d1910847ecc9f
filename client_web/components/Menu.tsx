import { useState } from "preact/hooks";
import { t } from "../text/text";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import type { IconName } from "./Icon";

export type MenuItem = {
  label: string;
  icon?: IconName;
  action?: string;
  href?: string;
  onClick?: () => unknown;
  danger?: boolean;
};

type Props = { items: (MenuItem | false | null | undefined | "" | 0)[]; label?: string };

/** Rare actions, behind one button. With no items there is no button. */
export function Menu({ items, label = t("menu.more") }: Props) {
  const [open, setOpen] = useState(false);
  const present = items.filter((item): item is MenuItem => Boolean(item));
  if (!present.length) return null;

  const choose = (task?: () => unknown) => async () => {
    setOpen(false);
    // The menu closes first, so that a dialog which the task opens gives the focus back to its button.
    await new Promise((resolve) => setTimeout(resolve));
    await task?.();
  };

  return (
    <>
      <Button
        look="quiet"
        icon="more"
        label={label}
        action="menu"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <div class="menu-items">
            {present.map(({ label, danger, onClick, ...item }) => (
              <Button
                key={label}
                {...item}
                look={danger ? "quiet danger" : "quiet"}
                onClick={choose(onClick)}
              >
                {label}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
