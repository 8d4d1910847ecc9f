import "./button.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { showRefusal } from "./toast";

/** Gives a function that runs a task: it ignores a second call while one runs, and shows a refusal. */
export function useAction() {
  const running = useRef(false);
  return async (task: () => unknown) => {
    if (running.current) return;
    running.current = true;
    try {
      await task();
    } catch (error) {
      await showRefusal(error);
    } finally {
      running.current = false;
    }
  };
}

type Props = Omit<ComponentProps<"button">, "onClick" | "ref" | "class"> & {
  /** Any of: primary, gold, quiet, danger, small, large. */
  look?: string;
  icon?: IconName;
  /** Its `data-action`. */
  action?: string;
  /** Makes it a link. */
  href?: string;
  /** The name of a button that shows only an icon. */
  label?: string;
  /** Without this or `href`, it submits its form. */
  onClick?: () => unknown;
};

export function Button({ look = "", icon, action, href, label, onClick, children, ...rest }: Props) {
  const run = useAction();
  const common = { class: `button ${look}`, "data-action": action, "aria-label": label, title: label };
  const press = onClick && (() => run(onClick));
  const face = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  if (href)
    return (
      <a {...common} {...(rest as object)} href={href} onClick={press}>
        {face}
      </a>
    );
  return (
    <button {...common} type={onClick ? "button" : "submit"} onClick={press} {...rest}>
      {face}
    </button>
  );
}

type FormProps = { onSubmit: (data: FormData) => unknown; class?: string; children: ComponentChildren };

export function Form({ onSubmit, ...rest }: FormProps) {
  const run = useAction();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    run(() => onSubmit(data));
  }
  return <form {...rest} onSubmit={submit} />;
}
