// Whom a challenge's link says that it is from.

import { useSignal } from "@preact/signals";
import { NameField } from "../../components/names";
import { attempt } from "../../components/toast";
import { setPreference } from "../../device/preferences";
import { t } from "../../i18n/messages";
import { request } from "../../server/api";

export function Sender({ code, name }: { code: string; name: string }) {
  // After a refusal the field starts afresh, with the name that the link still has.
  const stored = useSignal({ name, refusals: 0 });
  const rename = async (typed: string) => {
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
