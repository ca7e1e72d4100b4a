// Whom a challenge's link says that it is from.

import { useSignal } from "@preact/signals";
import { NameField } from "../../components/names.jsx";
import { attempt } from "../../components/toast.jsx";
import { setPreference } from "../../device/preferences.js";
import { t } from "../../i18n/messages.js";
import { request } from "../../server/api.js";

/** @param {{code: string, name: string}} link */
export function Sender({ code, name }) {
  // After a refusal the field starts afresh, with the name that the link still has.
  const stored = useSignal({ name, refusals: 0 });
  const rename = async (/** @type {string} */ typed) => {
    const link = await attempt(request("PATCH", `/api/challenges/${code}`, { name: typed }));
    const { name, refusals } = stored.value;
    stored.value = link ? { name: link.name, refusals } : { name, refusals: refusals + 1 };
    if (link?.name) setPreference("nickname", link.name);
  };
  return (
    <NameField
      key={stored.value.refusals}
      id="challenge-name"
      label={t("From")}
      note={t("Only those who have the link see this name.")}
      autocomplete="nickname"
      placeholder={t("Anonymous")}
      defaultValue={stored.value.name}
      onName={rename}
    />
  );
}
