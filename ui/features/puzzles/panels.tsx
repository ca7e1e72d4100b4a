// What a puzzle puts around the board: its question, the cards in the piles, its tools, and its answer.

import { Button, Tool } from "../../components/buttons";
import { InlineCard, withSuits } from "../../components/cards/text";
import { actsOnce } from "../../components/double-taps";
import { moveInWords } from "../../components/game/replay";
import { rankOf } from "../../engine/cards";
import { pileTops, positionAfter } from "../../engine/position";
import { cardsOf } from "../../engine/shuffle";
import { dotted, inTurn, t, tParts } from "../../i18n/messages";
import type { EndingOf } from "../../play/ending";
import { type Game, playing } from "../../play/game";
import { UnsentMark } from "../../play/saving";
import { Also } from "../today/next";
import { skillOf } from "./choosing";
import { answerTo, progress, shipped } from "./collection";
import { hinted, nextPuzzle, puzzleOf, reasonAgainst, showHint, verdict } from "./solving";

// A second tap would miss a puzzle that the player has not seen.
actsOnce("#next-puzzle, #skip-puzzle");

export function PuzzleFigures(game: Game) {
  const { difficulty } = puzzleOf(game);
  const { rules } = game.round;
  const skill = skillOf(shipped.puzzles, progress.value.answers);
  return (
    <>
      <p class="figure" id="puzzle-facts">
        {dotted(rules.name, difficulty !== null && t("Difficulty {number}", { number: difficulty }))}
      </p>
      <UnsentMark />
      <p class="figure play-count puzzle-skill" id="puzzle-skill">
        {/* Translators: how good the player is at puzzles, on the scale of their difficulty. */}
        {tParts("Skill <b>{number}</b>", { number: skill })}
      </p>
    </>
  );
}

export function PuzzleQuestion(game: Game) {
  const { kind, difficulty } = puzzleOf(game);
  const question =
    kind === "clear"
      ? tParts("<b>Clear the pyramid.</b> Every card is shown.")
      : difficulty === null
        ? tParts("<b>This is from a game of yours.</b> Find a better move.")
        : tParts("<b>Choose the right move.</b> Every other one loses.");
  return (
    <section class="play-lesson puzzle-question" id="puzzle" data-kind={kind} aria-label={t("Goal")}>
      <p role="status">
        {hinted.value ? [<b>{t("Hint")}</b>, moveInWords(game.position, hinted.value)] : question}
      </p>
    </section>
  );
}

/** What a player who had played the game so far, and forgotten nothing, would know of the piles. */
export function PuzzlePiles(game: Game) {
  const { round, position } = game;
  const { wastes, stock, cards } = position;
  const tops = pileTops(position);
  const known = (pile: number[]) => pile.flatMap((slot) => (!tops.includes(slot) && cards[slot]) || []);
  const unseen = cardsOf(round.deal ?? 1).filter((code) => !cards.includes(code));
  const rows: [string, string[]][] = [
    ...wastes.map((waste): [string, string[]] => [t("Under the waste’s top:"), known(waste).reverse()]),
    [t("Next in the stock:"), known(stock)],
    [t("Unseen, in any order:"), unseen.sort((a, b) => rankOf(a) - rankOf(b) || a.localeCompare(b))],
  ];
  return (
    <div class="puzzle-piles" id="piles" data-kind={puzzleOf(game).kind}>
      {rows.map(
        ([name, codes]) =>
          codes.length > 0 && (
            <p>
              <span>{name}</span>
              {codes.map((code) => (
                <InlineCard code={code} />
              ))}
            </p>
          ),
      )}
    </div>
  );
}

export const PuzzleTools = () => (
  <>
    <Tool icon="hint" label={t("Hint")} shortcut="H" disabled={Boolean(verdict.value)} onClick={showHint} />
    <Tool
      id="skip-puzzle"
      icon="step"
      label={t("Skip")}
      shortcut="N"
      disabled={Boolean(verdict.value)}
      onClick={nextPuzzle}
    />
  </>
);

export function puzzleEnding(game: Game): EndingOf | null {
  const found = verdict.value;
  if (!found) return null;
  const { kind, idea: ideaId, wrong } = puzzleOf(game);
  const idea = shipped.ideas[ideaId ?? ""];
  const title = !found.isRight
    ? t("Not that move")
    : answerTo(playing().code)?.solved
      ? t("Solved at the first try")
      : t("Solved");
  const words = found.isRight
    ? !idea
      ? t("That is better than the move in your game.")
      : kind === "choose"
        ? wrong[0].reason
        : idea.advice
    : (reasonAgainst(game, found.index) ?? withoutReason(game));
  const isEarlier = !found.isRight && found.index < game.board.moves - 1;
  // An ending can be lost in many ways, and its idea is that of its first wrong take.
  const firstTake = wrong.find(({ move }) => move !== "draw" && move !== "redeal");
  const isAboutIdea = found.isRight || kind === "choose" || words === firstTake?.reason;
  const content = (
    <>
      <div>
        <h2 id="ending-title">{title}</h2>
        {isEarlier && (
          <p>
            {moveInWords(
              positionAfter(game.round, (game.board.history ?? []).slice(0, found.index)),
              game.board.history?.[found.index] ?? "",
            )}
          </p>
        )}
        <p id="ending-summary">{withSuits(words)}</p>
        {idea && isAboutIdea && (
          <p>
            <a id="puzzle-idea" href={`/rules/${game.round.rules.game}#idea-${ideaId}`}>
              {idea.name}
            </a>
          </p>
        )}
      </div>
      <div class="row" id="ending-actions">
        {!found.isRight && (
          <Button look="primary" label={t("Try again")} onClick={() => playing().rewindTo(found.index)} />
        )}
        <Button
          look={found.isRight ? "primary" : ""}
          id="next-puzzle"
          label={t("Next")}
          onClick={nextPuzzle}
        />
      </div>
      {found.isRight && <Also />}
    </>
  );
  const spoken = t("{title}. {text}", { title, text: inTurn(words, isAboutIdea ? idea?.name : undefined) });
  return { kind: found.isRight ? "right" : "wrong", spoken, sound: found.isRight ? "win" : "lose", content };
}

const withoutReason = (game: Game) =>
  puzzleOf(game).kind === "clear"
    ? t("After that move, no order of play clears the pyramid.")
    : t("Another move gives a better chance of winning.");
