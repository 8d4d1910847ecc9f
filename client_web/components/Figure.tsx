import "./figure.css";
import type { ComponentChildren } from "preact";

/** A number over what it is. Several go in a `<dl class="figures">`. */
export const Figure = ({ value, label }: { value: ComponentChildren; label: ComponentChildren }) => (
  <div>
    <dt>{label}</dt>
    <dd>{value}</dd>
  </div>
);
