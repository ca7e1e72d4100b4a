// The dialog that takes a game elsewhere: its deal to a friend or to the solver, and its position as text.

import { MenuItem, MenuLink } from "../../components/buttons";
import { copyText } from "../../components/clipboard";
import { Dialog, showDialog } from "../../components/dialog";
import { find } from "../../components/dom";
import { LinkField } from "../../components/fields";
import { dealPath, solverPath } from "../../components/links";
import { seenText } from "../../engine/text";
import { t } from "../../i18n/messages";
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
        </div>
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
