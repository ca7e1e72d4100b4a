// The dialog with a link to a finished board, for a friend to beat.

import { Dialog, showDialog } from "../../components/dialog.jsx";
import { LinkField } from "../../components/fields.jsx";
import { attempt } from "../../components/toast.jsx";
import { preferences, setPreference } from "../../device/preferences.js";
import { t } from "../../i18n/messages.js";
import { request } from "../../server/api.js";

/** @param {string} code The table's. @param {number} round */
export async function offerChallenge(code, round) {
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
        <label class="field">
          <span>{t("From")}</span>
          <input
            id="challenge-name"
            type="text"
            maxLength={24}
            autocomplete="nickname"
            dir="auto"
            placeholder={t("Anonymous")}
            defaultValue={preferences.nickname}
            onChange={(event) => setPreference("nickname", event.currentTarget.value.trim())}
          />
        </label>
        <LinkField id="challenge-link" label={t("Link to the challenge")} url={link.url} />
      </div>
    </Dialog>,
  );
}
