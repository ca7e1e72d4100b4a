// More, the choice of game, and how to play.

import { useRef } from "preact/hooks";
import { Button, LinkButton, MenuItem } from "../../components/buttons";
import { Dialog, showDialog } from "../../components/dialog";
import { find } from "../../components/dom";
import { GameRules } from "../../components/game/rule-words";
import { t } from "../../i18n/messages";
import { isEmbedded } from "../../server/boot";
import { giveUp, isCounting, may, redo, restart, toggleCounter } from "../actions";
import { playing } from "../game";
import { beginLesson } from "../lesson";
import { showDeals } from "./deals";
import { showShare } from "./share";

export const showMore = () => showDialog(<More />);
export const showGames = () => showDialog(<Games />);
export const showHowToPlay = () => showDialog(<Help />);

/** A copy of markup that the rules' pages show too, and so the server writes. */
export const fromPage = (id: string) =>
  document.importNode(find(`#${id}`, HTMLTemplateElement).content, true);

export const RedoItem = () => (
  <MenuItem icon="redo" label={t("Redo")} aria-keyshortcuts="R" disabled={!may("redo")} onClick={redo} />
);

export const CounterItem = () => (
  <MenuItem
    icon="count"
    label={isCounting.value ? t("Hide the card counter") : t("Show the card counter")}
    aria-keyshortcuts="C"
    onClick={toggleCounter}
  />
);

function More() {
  const { round } = playing();
  return (
    <Dialog id="more" title={t("This game")}>
      <div class="menu-list">
        {!round.ranked && [
          <RedoItem />,
          <MenuItem
            icon="restart"
            label={t("Restart this deal")}
            disabled={!may("restart")}
            onClick={restart}
          />,
        ]}
        <MenuItem icon="flag" label={t("Give up")} disabled={!may("give_up")} onClick={giveUp} />
        <CounterItem />
        <MenuItem icon="cards" label={t("What to deal")} onClick={showDeals} />
        {round.deal !== null && !isEmbedded && (
          <MenuItem icon="share" label={t("Share")} onClick={showShare} />
        )}
      </div>
    </Dialog>
  );
}

function Games() {
  const { game } = playing().round.rules;
  const tiles = useRef(fromPage("game-tiles")).current;
  const current = tiles.querySelector(`[href="/play/${game}"]`);
  current?.setAttribute("aria-current", "true");
  current?.setAttribute("autofocus", "");
  return (
    <Dialog id="games" title={t("Choose a game")}>
      <div ref={(box) => box?.append(tiles)} />
      <div class="dialog-actions">
        <LinkButton href={`/rules/${game}`} icon="book" label={t("Rules")} />
      </div>
    </Dialog>
  );
}

function Help() {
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
        <GameRules {...playing().round} />
        <div class="row">
          <Button data-closes label={t("Show me on the board")} onClick={beginLesson} />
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
