import "./dialog.css";
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/text";
import { Button } from "./Button";

type Props = {
  title: string;
  onClose?: () => void;
  /** A press outside does not close it, because what it shows cannot be shown again. */
  sticky?: boolean;
  children?: ComponentChildren;
};

const DOUBLE_TAP_MS = 500;

/** Dismisses the dialogs of a screen that has gone. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog:not(.sticky)")) dialog.close();
}

/** A modal dialog, open while it is mounted. Without `onClose`, the person cannot dismiss it. */
export function Dialog({ title, onClose, sticky, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const openedAt = useRef(performance.now());
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    return () => {
      dialog.onclose = null;
      dialog.close(); // Gives the focus back to what opened it.
    };
  }, []);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.onclose = onClose ?? (() => dialog.showModal());
  });

  // The second half of a double tap that opened it neither answers nor dismisses it.
  const justOpened = () => performance.now() - openedAt.current < DOUBLE_TAP_MS;
  function dropSecondTap(event: MouseEvent) {
    if (event.detail < 2 || !justOpened()) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function closeIfOutside({ target, clientX: x, clientY: y }: PointerEvent) {
    if (sticky || justOpened() || !ref.current || target !== ref.current) return;
    const { left, right, top, bottom } = ref.current.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) onClose?.();
  }

  return (
    <dialog
      ref={ref}
      class={sticky ? "sticky" : undefined}
      aria-label={title}
      onPointerDown={closeIfOutside}
      onClickCapture={dropSecondTap}
    >
      <header class="spread">
        <h2>{title}</h2>
        {onClose && <Button look="quiet" icon="close" label={t("close")} onClick={onClose} />}
      </header>
      {children}
    </dialog>
  );
}

/** Shows a component over the page until it calls `close`, and resolves with what it gave. */
export function openOverlay<Answer = void>(view: (close: (answer?: Answer) => void) => ComponentChildren) {
  return new Promise<Answer | undefined>((resolve) => {
    const holder = document.body.appendChild(document.createElement("div"));
    function close(answer?: Answer) {
      render(null, holder);
      holder.remove();
      resolve(answer);
    }
    render(view(close), holder);
  });
}

/** Opens a dialog. It resolves with the answer given to `close`, or with nothing if it is dismissed. */
export function openDialog<Answer = void>(
  title: string,
  body: (close: (answer?: Answer) => void) => ComponentChildren,
  { sticky = false } = {},
) {
  return openOverlay<Answer>((close) => (
    <Dialog title={title} sticky={sticky} onClose={() => close()}>
      {body(close)}
    </Dialog>
  ));
}

/** Asks before something that cannot be undone. `yes` is the label of the button that goes ahead. */
export async function confirm(title: string, text: string, yes: string) {
  const answer = await openDialog<boolean>(title, (close) => (
    <>
      <p>{text}</p>
      <div class="actions">
        <Button autofocus onClick={() => close()}>
          {t("cancel")}
        </Button>
        <Button look="primary" data-confirm onClick={() => close(true)}>
          {yes}
        </Button>
      </div>
    </>
  ));
  return answer === true;
}
