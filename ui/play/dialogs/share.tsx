// The dialog that takes a game elsewhere: its deal to a friend, a web page or the solver, and its position as text.

import { Button, MenuItem, MenuLink } from "../../components/buttons";
import { copyText } from "../../components/clipboard";
import { Dialog, showDialog } from "../../components/dialog";
import { element, find } from "../../components/dom";
import { LinkField } from "../../components/fields";
import { dealPath, embedPath, solverPath } from "../../components/links";
import { preferences } from "../../device/preferences";
import { seenText } from "../../engine/text";
import { language, t } from "../../i18n/messages";
import { boot } from "../../server/boot";
import { playing } from "../game";

export const showShare = () => showDialog(<Share />);

function Share() {
  const { round } = playing();
  return (
    <Dialog id="share" title={t("Share")}>
      <div class="stack">
        <LinkField id="deal-link" label={t("Link to this deal")} url={boot.origin + dealPath(round)} />
        <div class="menu-list">
          <MenuItem icon="copy" label={t("Copy position")} onClick={copyPosition} />
          <MenuLink id="to-solver" href={solverPath(round)} icon="key" label={t("Solve it")} />
          {boot.embedding && <MenuItem icon="code" label={t("Put it on your page")} onClick={showSnippet} />}
        </div>
      </div>
    </Dialog>
  );
}

const showSnippet = () => showDialog(<Snippet />);

function Snippet() {
  const { round } = playing();
  const frame = element("iframe", {
    title: t("{game} Solitaire", { game: round.rules.name }),
    width: "480",
    height: "640",
    loading: "lazy",
    src: boot.origin + embedPath(round, preferences.theme, language),
  });
  // As an attribute, this page's own security policy would refuse it.
  frame.style.cssText = "max-width: 100%; border: 0";
  const snippet = frame.outerHTML;
  const field = () => find("#snippet", HTMLTextAreaElement);
  const copy = () => copyText(snippet, field, t("HTML copied."), t("Copy the selected text."));
  return (
    <Dialog id="embedding" title={t("Put it on your page")}>
      <div class="stack">
        <p>
          {t(
            "Paste this into your page’s HTML. Your readers can play this deal there, with no account and no cookies.",
          )}
        </p>
        <textarea
          id="snippet"
          rows={8}
          readOnly
          dir="ltr"
          aria-labelledby="embedding-title"
          value={snippet}
        />
      </div>
      <div class="dialog-actions">
        <Button look="primary" icon="copy" label={t("Copy HTML")} onClick={copy} />
      </div>
    </Dialog>
  );
}

function copyPosition() {
  const text = seenText(playing().position);
  const field = () => {
    showDialog(
      <Dialog id="position" title={t("Copy position")}>
        <textarea
          id="position-text"
          rows={11}
          readOnly
          dir="ltr"
          aria-labelledby="position-title"
          value={text}
        />
      </Dialog>,
    );
    return find("#position-text", HTMLTextAreaElement);
  };
  copyText(text, field, t("Position copied. The solver can read it."), t("Copy the selected text."));
}
