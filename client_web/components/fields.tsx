import "./fields.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";

/** A control under its label. */
export const Field = ({ label, children }: { label: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

type Choice<Value> = {
  label: string;
  name?: string;
  value: Value;
  options: (readonly [value: Value, text: ComponentChildren])[];
  /** Without this, `value` is only where it starts, and the form's data has the choice. */
  onChange?: (value: Value) => unknown;
};

export function Select<Value>({ label, name, value, options, onChange }: Choice<Value>) {
  return (
    <Field label={label}>
      <select
        name={name}
        onChange={({ currentTarget }) => onChange?.(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([each, text]) => (
          <option
            key={String(each)}
            value={String(each)}
            {...{ [onChange ? "selected" : "defaultSelected"]: String(each) === String(value) }}
          >
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A few choices side by side. */
export function Segments<Value>({ label, name, value, options, onChange }: Choice<Value>) {
  const group = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div>
        {options.map(([each, text]) => (
          <label key={String(each)}>
            <input
              type="radio"
              name={name ?? group}
              value={String(each)}
              {...{ [onChange ? "checked" : "defaultChecked"]: each === value }}
              onChange={() => onChange?.(each)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

type SwitchProps = {
  label: string;
  name?: string;
  checked: boolean;
  onChange?: (checked: boolean) => unknown;
};

export const Switch = ({ label, name, checked, onChange }: SwitchProps) => (
  <label class="switch">
    <input
      type="checkbox"
      name={name}
      {...{ [onChange ? "checked" : "defaultChecked"]: checked }}
      onChange={({ currentTarget }) => onChange?.(currentTarget.checked)}
    />
    {label}
  </label>
);

/** A box for a code, which a phone must not correct. */
export const CodeInput = ({ label, ...rest }: ComponentProps<"input"> & { label: string }) => (
  <input
    aria-label={label}
    required
    autocapitalize="characters"
    autocomplete="off"
    spellcheck={false}
    ref={(box) => box?.setAttribute("autocorrect", "off")}
    {...rest}
  />
);
