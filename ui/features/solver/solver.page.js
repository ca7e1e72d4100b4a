// The solver page. The text box holds the position: typing there fills the tiles, and tapping them rewrites it.

import "../../shell/shell.js";
import "../../board/board.css";
import "./solver.css";
import "./solver-editor.css";
import "./solver-guide.css";
import { withSuits } from "../../components/cards/names.js";
import { find, hide } from "../../components/dom.js";
import { DECK_SIZE } from "../../engine/cards.js";
import { partsOf, textOf } from "../../engine/text.js";
import { t } from "../../i18n/messages.js";
import { ApiError, request } from "../../server/api.js";
import { boot } from "../../server/boot.js";
import { addressOf, choose, chosen, chosenSetup, queryFor } from "./choices.js";
import { isCard } from "./draft.js";
import { Editor } from "./editor.js";
import { announce, Guide } from "./guide.js";
import { keep, kept } from "./storage.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { Entered } from "./draft.js" */
/** @import { Moment } from "./following.js" */
/** @import { Answer } from "./verdict.js" */

const TYPING_PAUSE_MS = 200;
const ASK_AGAIN_MS = 700;

const form = find(".solver-form", HTMLFormElement);
const typed = find("#typed", HTMLTextAreaElement);
const problem = find("#problem", HTMLElement);
const editorSection = find("#editor", HTMLElement);
const answerSection = find("#answer", HTMLElement);
const playLink = find("#play", HTMLAnchorElement);
const editor = new Editor(editorSection, () => {
  typed.value = editor.text;
  changed();
});
const guide = new Guide({
  onMoment: follow,
  ask: (position) => safely(ask(textOf(position.layout, partsOf(position)), (found) => guide.answer(found))),
});

/** Grows with everything that the player does, so that a slow answer to an older question is dropped. */
let turn = 0;
let timer = 0;
/** What was solved, to return to when every step has been taken back. `deal` is its form for links. */
let solved = { text: "", deal: "", entered: editor.entered };

function nextTurn() {
  clearTimeout(timer);
  return ++turn;
}

const wasTapped = () => typed.value !== "" && typed.value === editor.text;

/** @param {string} text @param {boolean} firmly False while the player may simply not have finished. */
function tell(text, firmly) {
  problem.replaceChildren(...withSuits(text));
  problem.className = firmly ? "field-error" : "muted";
  typed.ariaInvalid = String(firmly && text !== "");
}

/** @param {boolean} answering */
function showSection(answering) {
  guide.clear();
  editorSection.hidden = answering;
  answerSection.hidden = !answering;
}

function keepDraft() {
  keep({ ...chosen(), text: typed.value, tapped: wasTapped() ? editor.entered : null });
}

/** The cards were edited, so no answer or link holds any longer. */
function changed() {
  nextTurn();
  tell("", false);
  showSection(false);
  keepDraft();
  if (location.search) history.replaceState(null, "", location.pathname);
}

/** Keeps the text, the tiles and the address on the position that the board shows. @param {Moment} moment @param {boolean} isFirst */
function follow({ position, suited }, isFirst) {
  nextTurn();
  editor.load(isFirst ? solved.entered : enteredAt(position, suited));
  typed.value = isFirst ? solved.text : editor.text;
  const address = addressOf(isFirst ? solved.deal : typed.value);
  if (location.search !== address) history.replaceState(null, "", address);
}

/** @param {Position} position @param {boolean} suited @returns {Entered} */
function enteredAt(position, suited) {
  const cards = suited ? position.cards : position.cards.map((card) => card?.[0] ?? null);
  const { slots, stock, ...rest } = partsOf({ ...position, cards });
  return { ...rest, cards: [...slots, ...stock] };
}

/** Shows what the server makes of the text, and gives that if it is sound. @param {boolean} firmly */
async function read(firmly) {
  const [mine, tapped] = [nextTurn(), wasTapped()];
  if (tapped && !editor.complete && answerSection.hidden) {
    editor.attend();
    return null;
  }
  const { game, house } = chosen();
  const reading = await request("POST", "/api/solver/read", { deal: typed.value, game, house });
  if (mine !== turn) return null;
  if (!tapped) editor.load(reading);
  // What was tapped in is explained where the player is looking.
  tell(tapped ? "" : (reading.problem ?? ""), firmly);
  if (!reading.problem) return reading;
  if (!firmly) return null;
  showSection(false);
  if (tapped) editor.attend(reading.problem);
  else problem.scrollIntoView({ block: "nearest" });
  return null;
}

/** @param {boolean} goThere Whether to bring the answer into view. */
async function solve(goThere) {
  const reading = await read(true);
  if (!reading) return;
  const isDeal = reading.cards.filter(isCard).length === DECK_SIZE && reading.pass === 1;
  const deal = isDeal ? String(reading.number ?? reading.cards.join("")) : editor.text;
  solved = { text: typed.value, deal, entered: editor.entered };
  const asked = chosen();
  history.replaceState(null, "", addressOf(deal));
  playLink.href = `/play/${asked.game}?${queryFor(deal)}`;
  hide(playLink, !isDeal);
  showSection(true);
  announce("waiting", t("Solving…"), "");
  if (goThere) {
    answerSection.focus({ preventScroll: true });
    answerSection.scrollIntoView({ block: "nearest" });
  }
  await ask(deal, (found) => guide.start(found, asked, editor.hasSuits));
}

/** @param {string} deal @param {(answer: Answer) => void} onAnswer */
async function ask(deal, onAnswer) {
  const mine = turn;
  const found = await request("POST", "/api/solver/solve", { ...chosen(), deal });
  if (mine !== turn) return;
  if (found.ready) return onAnswer(found);
  announce(
    "waiting",
    t("Warming up…"),
    t("The server is still preparing its solver. Your answer will appear here."),
  );
  timer = setTimeout(() => safely(ask(deal, onAnswer)), ASK_AGAIN_MS);
}

/** @param {Promise<unknown>} work */
function safely(work) {
  const mine = turn;
  work.catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    if (mine !== turn) return;
    if (guide.isOpen) guide.fail(error.message);
    else if (answerSection.hidden) tell(error.message, true);
    else announce("failed", t("No answer"), error.message);
  });
}

function arrange() {
  const { layout, rules } = chosenSetup();
  editor.arrange(layout, rules);
}

typed.addEventListener("input", () => {
  changed();
  if (typed.value.trim()) timer = setTimeout(() => safely(read(false)), TYPING_PAUSE_MS);
  else editor.load({ cards: [] });
});

// Cards may need several lines, but a number is complete.
typed.addEventListener("keydown", (event) => {
  const complete = event.ctrlKey || event.metaKey || /^\s*#?\d+\s*$/.test(typed.value);
  if (event.key !== "Enter" || event.shiftKey || !complete) return;
  event.preventDefault();
  safely(solve(true));
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  safely(solve(true));
});

form.addEventListener("change", ({ target }) => {
  if (target === typed) return;
  const tapped = wasTapped();
  arrange();
  if (tapped) typed.value = editor.text;
  if (!answerSection.hidden) return safely(solve(false));
  keepDraft();
  if (typed.value && !tapped) safely(read(false));
});

find("#done", HTMLElement).addEventListener("click", () => safely(solve(true)));
find("#find-best", HTMLElement).addEventListener("click", () => {
  choose({ question: "best" });
  safely(solve(true));
});
find("#edit", HTMLElement).addEventListener("click", () => {
  nextTurn();
  showSection(false);
  editor.attend();
});

const isLinked = [...new URLSearchParams(location.search).keys()].some((name) => name !== "lang");
const draft = isLinked ? null : kept();
choose(draft ?? { ...boot.rules, rank: boot.rank, need: Number(boot.need) });
arrange();
typed.value = draft?.text ?? boot.deal;
if (draft?.tapped) editor.load(draft.tapped);
else if (typed.value) safely(draft ? read(false) : solve(true));
