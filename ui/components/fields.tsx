// Fields of forms.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/messages";
import { copyText } from "./clipboard";
import { Icon } from "./icon";
import { toast } from "./toast";

/** An on/off setting, with an optional line that explains it. */
export const Switch = ({
  label,
  note,
  onChange,
  ...input
}: {
  name: string;
  label: string;
  note?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => unknown;
}) => (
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
export function Segmented<Value extends string | number>({
  name,
  legend,
  label,
  options,
  value,
  onChange,
}: {
  name: string;
  legend?: string;
  label?: string;
  options: [Value, ComponentChildren][];
  value: Value;
  onChange: (value: Value) => unknown;
}) {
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

/** @param field Gives a field that shows it, if that is needed. */
export async function copyLink(url: string, field: () => HTMLInputElement) {
  toast((await copyText(url, field)) ? t("Link copied.") : t("Copy the selected link."));
}

/** A link to send to someone. */
export function LinkField({
  id,
  label,
  url,
  children,
}: {
  id: string;
  label: string;
  url: string;
  children?: ComponentChildren;
}) {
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
        <button type="button" class="button" id={`${id}-copy`} onClick={copy}>
          <Icon name="copy" />
          {t("Copy link")}
        </button>
        <button type="button" class="button" id={`${id}-share`} hidden={!navigator.share} onClick={share}>
          <Icon name="share" />
          {t("Share")}
        </button>
        {children}
      </div>
    </>
  );
}
