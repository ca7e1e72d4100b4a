// The dialog with a link to a finished board, for a friend to beat.

import { Dialog, showDialog } from "../../components/dialog";
import { LinkField } from "../../components/fields";
import { attempt } from "../../components/toast";
import { t } from "../../i18n/messages";
import { request } from "../../server/api";
import { Sender } from "./sender";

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
