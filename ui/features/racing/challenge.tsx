// The dialog with a link to a finished board, for a friend to beat.

import { useSignal } from "@preact/signals";
import { Dialog, showDialog } from "../../components/dialog";
import { LinkField } from "../../components/fields";
import { NameField } from "../../components/names";
import { attempt } from "../../components/toast";
import { setPreference } from "../../device/preferences";
import { t } from "../../i18n/messages";
import { request } from "../../server/api";

/** @param code The table's. */
export async function offerChallenge(code: string, round: number) {
  const link = await attempt(request("POST", `/api/tables/${code}/rounds/${round}/challenge`));
  if (!link) return;
  showDialog(
    <Dialog id="challenge" title={t("Challenge a friend")}>
      <div class="stack">
        <p class="muted">
          {t(
            "Whoever opens this link races your recording on the same deal, today or any day. Their results come to your Race page.",
          )}
        </p>
        <Sender code={link.code} name={link.name} />
        <LinkField id="challenge-link" label={t("Link to the challenge")} url={link.url} />
      </div>
    </Dialog>,
  );
}

/** Whom a challenge's link says that it is from. */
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
