// More, the choice of game, and how to play.

import { useRef } from "preact/hooks";
import { copyText } from "../../components/clipboard";
import { Dialog, showDialog } from "../../components/dialog";
import { find } from "../../components/dom";
import { copyLink } from "../../components/fields";
import { Icon } from "../../components/icon";
import { dealPath, runPath, solverPath } from "../../components/links";
import { toast } from "../../components/toast";
import { seenText } from "../../engine/text";
import { t } from "../../i18n/messages";
import { boot } from "../../server/boot";
import { giveUp, isCounting, restart, toggleCounter } from "../actions";
import { Button, MenuItem } from "../buttons";
import { playing } from "../game";
import { beginLesson } from "../lesson";
import { DealChoice, Deals, HouseRules } from "./deals";

/** A copy of markup that the rules' pages show too, and so the server writes. */
export const fromPage = (id: string) =>
  document.importNode(find(`#${id}`, HTMLTemplateElement).content, true);

export const RedoItem = () => (
  <MenuItem
    icon="redo"
    label={t("Redo")}
    aria-keyshortcuts="R"
    disabled={!playing().allows({ type: "redo" })}
    run={() => playing().redo()}
  />
);

export const CounterItem = () => (
  <MenuItem
    icon="count"
    label={isCounting.value ? t("Hide the card counter") : t("Show the card counter")}
    aria-keyshortcuts="C"
    run={toggleCounter}
  />
);

export const MenuLink = ({
  icon,
  label,
  ...link
}: {
  href: string;
  icon: string;
  label: string;
  id?: string;
  class?: string;
}) => (
  <a {...link}>
    <Icon name={icon} />
    {label}
  </a>
);

export function More() {
  const game = playing();
  const { round } = game;
  const hasDeal = round.deal !== null;
  const copyDealLink = () =>
    copyLink(boot.origin + dealPath(round), () => {
      showDialog(<Deals />);
      return find("#deal-link", HTMLInputElement);
    });
  return (
    <Dialog id="more" title={t("This game")}>
      <div class="menu-list">
        {!round.ranked && [
          <RedoItem />,
          <MenuItem
            icon="restart"
            label={t("Restart this deal")}
            disabled={!game.allows({ type: "restart" })}
            run={restart}
          />,
        ]}
        <MenuItem
          icon="flag"
          label={t("Give up")}
          disabled={!game.allows({ type: "give_up" })}
          run={giveUp}
        />
        <CounterItem />
        {hasDeal && <MenuLink id="to-solver" href={solverPath(round)} icon="key" label={t("Solve it")} />}
        {hasDeal && <MenuItem icon="copy" label={t("Copy position")} run={copyPosition} />}
        <MenuItem icon="question" label={t("How to play")} run={() => showDialog(<Help />)} />
      </div>
      <div class="menu-list">
        <MenuLink id="to-run" href={runPath(round.rules)} icon="flame" label={t("Play a run for points")} />
        {!(round.ranked && game.board.state === "playing") && (
          <MenuItem icon="cards" label={t("What to deal")} run={() => showDialog(<DealChoice />)} />
        )}
        <MenuItem icon="search" label={t("Choose a deal")} run={() => showDialog(<Deals />)} />
        {hasDeal && <MenuItem icon="link" label={t("Copy a link to this deal")} run={copyDealLink} />}
        <MenuItem icon="edit" label={t("House rules")} run={() => showDialog(<HouseRules />)} />
      </div>
    </Dialog>
  );
}

async function copyPosition() {
  const text = seenText(playing().position);
  const copied = await copyText(text, () => {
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
  });
  toast(copied ? t("Position copied. The solver can read it.") : t("Copy the selected text."));
}

export function Games() {
  const { game } = playing().round.rules;
  const tiles = useRef(fromPage("game-tiles")).current;
  const current = tiles.querySelector(`[href="/play/${game}"]`);
  current?.setAttribute("aria-current", "true");
  current?.setAttribute("autofocus", "");
  return (
    <Dialog id="games" title={t("Choose a game")}>
      <div ref={(box) => box?.append(tiles)} />
      <div class="dialog-actions">
        <MenuLink class="button" href={`/rules/${game}`} icon="book" label={t("Rules")} />
        <MenuItem
          class="button"
          icon="edit"
          label={t("House rules")}
          run={() => showDialog(<HouseRules />)}
        />
      </div>
    </Dialog>
  );
}

export function Help() {
  const { game, name, open_stock, wastes } = playing().round.rules;
  const stock = open_stock
    ? t(
        "The top cards of both piles, the stock and the waste, can be paired too. When nothing pairs, tap Draw, between the piles.",
      )
    : wastes > 1
      ? t(
          "When nothing pairs, tap the stock, the face-down pile. A card turns face up onto each waste, and the top one of each can be paired.",
        )
      : t(
          "When nothing pairs, tap the stock, the face-down pile. Its cards turn face up onto the waste, where the top one can be paired.",
        );
  return (
    <Dialog id="help" title={t("How to play")}>
      <div class="stack">
        <p>
          {t(
            "Take away uncovered cards in pairs that make 13: tap one and then the other, or drag one onto the other. An ace is 1, a jack 11 and a queen 12. A king is 13, and goes alone.",
          )}
        </p>
        {wastes > 0 && <p>{stock}</p>}
        <div class="row">
          <Button data-closes label={t("Show me on the board")} run={beginLesson} />
          <a id="help-rules" href={`/rules/${game}`}>
            {t("The full rules of {game}, with strategy", { game: name })}
          </a>
        </div>
        <h3>{t("Keys")}</h3>
        <dl class="play-keys" ref={(list) => list?.replaceChildren(fromPage("keys"))} />
      </div>
    </Dialog>
  );
}
