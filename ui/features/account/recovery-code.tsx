// A new recovery code. The server has kept only its hash, so it takes the page's place, where no stray key closes it.

import { render } from "preact";
import { Button, Icon, LinkButton } from "../../components/buttons";
import { copyText } from "../../components/clipboard";
import { closeDialog } from "../../components/dialog";
import { find } from "../../components/dom";
import { t, tParts } from "../../i18n/messages";

export function showRecoveryCode(
  { username, recovery_code: code }: { username: string; recovery_code: string },
  onSaved: () => void,
) {
  const page = find("#account", HTMLElement);
  closeDialog();
  page.replaceChildren();
  // With the form gone, a change of address is a password manager's cue to offer saving.
  history.replaceState(null, "", "/account");
  const field = () => find("input", HTMLInputElement, page);
  const copy = () => copyText(code, field, t("Code copied."), t("Copy the selected code."));
  render(
    <div class="page narrow">
      <div class="panel stack account-card">
        <span class="account-seal">
          <Icon name="key" />
        </span>
        <h1 tabIndex={-1}>{t("Keep this code")}</h1>
        <p>
          {tParts(
            "You are signed in as <b>{name}</b>. If you ever forget your password, this code lets you choose a new one. <b>It is shown only now.</b>",
            { name: <bdi>{username}</bdi> },
          )}
        </p>
        <label class="field">
          <span>{t("Recovery code")}</span>
          <input class="account-code" dir="ltr" readOnly autocomplete="off" spellcheck={false} value={code} />
        </label>
        <div class="row account-halves">
          <Button onClick={copy} icon="copy" label={t("Copy")} />
          <LinkButton
            download="khufu-recovery-code.txt"
            href={noteOf(username, code)}
            icon="download"
            label={t("Download")}
          />
        </div>
        <Button look="primary" onClick={onSaved} label={t("I have saved it")} />
      </div>
    </div>,
    page,
  );
  find("h1", HTMLElement, page).focus();
}

/** The address of a text file to keep. */
function noteOf(username: string, code: string) {
  const lines = [
    "Khufu",
    t("Username: {username}", { username }),
    t("Recovery code: {code}", { code }),
    t("Use it at {url}", { url: `${location.origin}/account/recover` }),
  ];
  // Unseen marks of direction would be copied along with the code.
  const text = lines.join("\n").replace(/[\u2068\u2069]/g, "");
  return URL.createObjectURL(new Blob([`${text}\n`], { type: "text/plain" }));
}
