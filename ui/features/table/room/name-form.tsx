// Giving a name: on the way in, and later to change it.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button } from "../../../components/buttons";
import { closeDialog, Dialog } from "../../../components/dialog";
import { FieldError } from "../../../components/fields";
import { setPreference } from "../../../device/preferences";
import { t } from "../../../i18n/messages";
import { refusalOf, table } from "../table";

/** Gives the reason for a refusal. */
type Submit = (name: string, button?: string | null) => Promise<string | null>;

export async function joinAs(type: "sit" | "watch", name: string) {
  const reason = await refusalOf({ type, name });
  if (!reason) setPreference("nickname", name);
  return reason;
}

/** A form's `onSubmit`, and its field with the line that says why a name will not do. */
export function useNameField(
  id: string,
  label: string,
  submit: Submit,
  more: preact.ComponentProps<"input">,
) {
  const input = useRef<HTMLInputElement | null>(null);
  const error = useSignal<string | null>(null);
  const onSubmit = async (event: SubmitEvent) => {
    event.preventDefault();
    const name = input.current?.value.trim();
    error.value = name ? await submit(name, event.submitter?.getAttribute("value")) : t("Type a name first.");
    if (error.value) input.current?.focus();
  };
  const field = (
    <div class="field">
      <label for={more.id}>{label}</label>
      <input
        ref={input}
        type="text"
        maxlength={48}
        autocomplete="nickname"
        dir="auto"
        aria-describedby={id}
        {...more}
      />
      <FieldError id={id} reason={error.value} />
    </div>
  );
  return { onSubmit, field };
}

export function Rename({ name, submit }: { name: string; submit: Submit }) {
  const save = async (typed: string) => {
    const reason = await submit(typed);
    if (!reason && document.querySelector("#rename[open]")) closeDialog();
    return reason;
  };
  const { onSubmit, field } = useNameField("rename-error", t("New name"), save, {
    id: "new-name",
    defaultValue: name,
    enterkeyhint: "done",
    autofocus: true,
    // At an event the host types somebody else's name, in place of the whole of the old one.
    ...(table.view.event && { autocomplete: "off", onFocus: (event) => event.currentTarget.select() }),
  });
  return (
    <Dialog id="rename" title={t("Change name")}>
      <form noValidate onSubmit={onSubmit}>
        {field}
        <div class="dialog-actions">
          <Button type="submit" look="primary" label={t("Save")} />
        </div>
      </form>
    </Dialog>
  );
}
