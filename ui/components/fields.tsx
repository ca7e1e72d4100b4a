// Fields of forms.

import type { AriaAttributes, ComponentChildren, RenderableProps } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/messages";
import { Button } from "./buttons";
import { copyLink } from "./clipboard";

type Setting<Value> = { name: string; onChange: (value: Value) => unknown };
type SwitchProps = Setting<boolean> & { label: string; note?: string; checked: boolean };
type SegmentedProps<Value> = Setting<Value> & {
  legend?: string;
  label?: string;
  options: [Value, ComponentChildren][];
  value: Value;
};
type SelectProps = AriaAttributes & {
  id?: string;
  value?: string | number;
  translate?: boolean;
  options: [value: string | number, label: string, disabled?: boolean][];
  onChange: (value: string) => unknown;
};
type LinkProps = RenderableProps<{ id: string; label: string; url: string }>;

/** An on/off setting, with an optional line that explains it. */
export const Switch = ({ label, note, onChange, ...input }: SwitchProps) => (
  <label class="switch">
    <span>
      {label} {note && <small>{note}</small>}
    </span>
    <input
      type="checkbox"
      role="switch"
      aria-checked={input.checked}
      {...input}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  </label>
);

/** One choice among a few, side by side. With a `label` in place of a `legend`, only screen readers get it. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>) {
  const { name, legend, label, options, value, onChange } = props;
  const choices = options.map(([each, words]) => (
    <label key={each}>
      <input type="radio" name={name} value={each} checked={each === value} onChange={() => onChange(each)} />
      {words}
    </label>
  ));
  if (!legend)
    return (
      <div class="segmented" role="radiogroup" aria-label={label}>
        {choices}
      </div>
    );
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="segmented">{choices}</div>
    </fieldset>
  );
}

export const Select = ({ options, onChange, ...select }: SelectProps) => (
  <select {...select} onChange={(event) => onChange(event.currentTarget.value)}>
    {options.map(([value, label, disabled]) => (
      <option key={value} value={value} disabled={disabled}>
        {label}
      </option>
    ))}
  </select>
);

/** A `Select` under its label. */
export const Choice = ({
  label,
  note,
  ...select
}: SelectProps & { id: string; label: string; note?: string }) => (
  <div class="field">
    <label for={select.id}>{label}</label>
    <Select {...select} aria-describedby={note && `${select.id}-note`} />
    {note && <small id={`${select.id}-note`}>{note}</small>}
  </div>
);

/** Why a form was refused. A screen reader speaks it as it comes. */
export const FieldError = ({ id, reason }: { id?: string; reason: string | null }) => (
  <p class="field-error" id={id} role="alert">
    {reason || null}
  </p>
);

/** A link to send to someone. */
export function LinkField({ id, label, url, children }: LinkProps) {
  const field = useRef<HTMLInputElement | null>(null);
  const copy = () => copyLink(url, () => field.current as HTMLInputElement);
  const share = () =>
    navigator.share({ url }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  const select = () => field.current?.select();
  return (
    <>
      <input
        id={id}
        ref={field}
        type="text"
        dir="ltr"
        readOnly
        value={url}
        aria-label={label}
        onClick={select}
      />
      <div class="row">
        <Button id={`${id}-copy`} onClick={copy} icon="copy" label={t("Copy link")} />
        <Button
          id={`${id}-share`}
          hidden={!navigator.share}
          onClick={share}
          icon="share"
          label={t("Share")}
        />
        {children}
      </div>
    </>
  );
}
