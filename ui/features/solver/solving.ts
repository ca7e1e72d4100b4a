// What the solver's page holds, and what it asks the server. The text is the position: typing there fills the
// tiles, and tapping them or following an answer rewrites it.

import { computed, signal } from "@preact/signals";
import { keep, recall } from "../../device/owner";
import { DECK_SIZE } from "../../engine/cards";
import { plainDigits } from "../../engine/digits";
import { isWon } from "../../engine/position";
import { textOf } from "../../engine/text";
import { t } from "../../i18n/messages";
import { askSolver, reasonOf, request } from "../../server/api";
import { boot } from "../../server/boot";
import {
  addressOf,
  type Choices,
  choose,
  chosen,
  type Fields,
  isLaidOutAs,
  queryFor,
  restore,
} from "./choices";
import { type Count, EMPTY, type Entered, hasSuits, isCard } from "./draft";
import * as tiles from "./editing";
import { answered, type Moment, opening } from "./following";
import type { Pictured } from "./protocol";
import { partsHeld } from "./uncounted";

/** What was solved, to return to when every step has been taken back. */
type Solved = {
  text: string;
  /** Its form for links. */
  deal: string;
  entered: Entered;
  asked: Choices;
  /** Only a whole deal can be played. */
  playUrl: string | null;
  /** Whether the answer is brought into view. */
  goThere: boolean;
};
/** `url` holds the picture itself. */
export type Picture = Pick<Pictured, "game" | "frame"> & { url: string };
type Notice = { kind: string; heading: string; detail: string; retry?: () => void };

const TYPING_PAUSE_MS = 200;

export const text = signal("");
/** What is wrong with the text. It is not `firm` while the player may simply not have finished. */
export const problem = signal<{ words: string; firm: boolean } | null>(null);
/** Null while the cards are being edited. */
export const solved = signal<Solved | null>(null);
/** From the answer's start to the position on the board. None until the answer has come. */
export const moments = signal<Moment[]>([]);
export const now = computed(() => moments.value[moments.value.length - 1]);
/** Words in the verdict's place. */
export const notice = signal<Notice | null>(null);

/** The picture that the tiles were read from, for as long as they can be compared with it. */
export const picture = signal<Picture | null>(null);

/** Grows with everything that the player does, so that a slow answer to an older question is dropped. */
let turn = 0;
let typing = 0;

function nextTurn() {
  clearTimeout(typing);
  turn++;
}

/** Opens what a link names, or else the draft: a phone may reload the page while its owner looks at another app. */
export function open() {
  const isLinked = [...new URLSearchParams(location.search).keys()].some(
    (name) => !["lang", "shared"].includes(name),
  );
  /** `tapped` is null for a text that was typed. */
  const kept: (Choices & { text: string; tapped?: Entered | null }) | null = isLinked
    ? null
    : recall("solver_draft");
  restore(
    kept ?? { ...boot.rules, question: boot.question, rank: boot.rank, need: Number(plainDigits(boot.need)) },
  );
  // Drafts from before there were positions have no `tapped`, and write ? for an empty cell.
  text.value = kept ? ("tapped" in kept ? kept.text : kept.text.replaceAll("?", EMPTY)) : boot.deal;
  tiles.load(kept?.tapped ?? { cards: [] });
  if (!text.value || kept?.tapped) return;
  if (kept) check();
  else solve();
}

export function type(typed: string) {
  picture.value = null;
  rewrite(typed);
  if (typed.trim()) typing = setTimeout(check, TYPING_PAUSE_MS);
  else tiles.load({ cards: [] });
}

/** @param name Of an edit to the tiles. */
export function tap(name: string) {
  if (name === "clear") picture.value = null;
  if (tiles.edit(name)) rewrite(tiles.tappedText.value);
}

/** @param pile 0 for the stock, or a waste's number. */
export function setCount(pile: number, count: Count) {
  tiles.count(pile, count);
  rewrite(tiles.tappedText.value);
}

/** Asks again, without taking the cards that were left out of the piles to have gone. */
export function solveUncounted() {
  const { under, unknown } = tiles.draft.value;
  for (const waste of under.keys()) setCount(waste + 1, null);
  if (!unknown) setCount(0, null);
  solve();
}

/** Lays out what was read of a picture, for the player to check. */
export function takePicture(url: string, read: Pictured) {
  if (!isLaidOutAs(read.game)) choose({ game: read.game, house: {} });
  const doubts = read.doubtful.map((index) => ({ pile: 0, index }));
  tiles.load({ ...read, doubts: read.doubtful_waste ? [...doubts, { pile: 1, index: 0 }] : doubts });
  rewrite(tiles.tappedText.value);
  picture.value = { url, game: read.game, frame: read.frame };
  tiles.attend();
}

export function changeChoices(changes: Partial<Fields>) {
  const tapped = wasTapped();
  choose(changes);
  tiles.arrange();
  if (tapped) text.value = tiles.tappedText.value;
  if (solved.value) return solve(false);
  keepDraft();
  if (text.value && !tapped) check();
}

export function editCards() {
  nextTurn();
  showAnswer(null);
  tiles.attend();
}

export function solve(goThere = true) {
  nextTurn();
  ask(async (wanted) => {
    const reading = await read(true, wanted);
    if (!reading) return;
    const isDeal = reading.cards.filter(isCard).length === DECK_SIZE && reading.pass === 1;
    const deal = isDeal ? String(reading.number ?? reading.cards.join("")) : tiles.tappedText.value;
    const [asked, entered] = [chosen.value, tiles.entered()];
    const playUrl = isDeal ? `/play/${asked.game}?${queryFor(deal)}` : null;
    history.replaceState(null, "", addressOf(deal));
    showAnswer({ text: text.value, deal, entered, asked, playUrl, goThere });
    const answer = await answerTo(deal, wanted);
    if (answer) show([opening(answer, entered, hasSuits(tiles.draft.value.piles.flat()))]);
  });
}

export const goTo = (moment: Moment) => show([...moments.value, moment]);

export function goBack() {
  if (moments.value.length > 1) show(moments.value.slice(0, -1));
}

/** Keeps the text, the tiles and the address on the last moment, and asks about it if need be. */
function show(all: Moment[]) {
  nextTurn();
  moments.value = all;
  notice.value = null;
  const { position, plan, awaited } = now.value;
  const start = all.length === 1 ? solved.value : null;
  if (!start) picture.value = null;
  tiles.load(start?.entered ?? enteredAt(now.value));
  text.value = start?.text ?? tiles.tappedText.value;
  const address = addressOf(start?.deal ?? text.value);
  if (location.search !== address) history.replaceState(null, "", address);
  if (plan || awaited.length || isWon(position)) return;
  ask(async (wanted) => {
    const answer = await answerTo(textOf(position.layout, partsHeld(now.value)), wanted);
    if (answer) show([...all.slice(0, -1), answered(now.value, answer)]);
  });
}

function enteredAt({ position, uncounted, suited }: Moment): Entered {
  const cards = suited ? position.cards : position.cards.map((card) => card?.[0] ?? null);
  const { slots, stock, ...rest } = partsHeld({ position: { ...position, cards }, uncounted });
  return { ...rest, cards: [...slots, ...stock] };
}

function showAnswer(which: Solved | null) {
  solved.value = which;
  moments.value = [];
  notice.value = which && { kind: "waiting", heading: t("Solving…"), detail: "" };
}

/** The cards were edited, so no answer or link holds any longer. */
function rewrite(newText: string) {
  nextTurn();
  text.value = newText;
  problem.value = null;
  showAnswer(null);
  keepDraft();
  if (location.search) history.replaceState(null, "", location.pathname);
}

const wasTapped = () => text.value !== "" && text.value === tiles.tappedText.value;

function keepDraft() {
  const tapped = wasTapped() ? tiles.entered() : null;
  keep("solver_draft", text.value ? { ...chosen.value, text: text.value, tapped } : null);
}

function check() {
  nextTurn();
  ask((wanted) => read(false, wanted));
}

/** Shows what the server makes of the text, and gives that if it is sound. */
async function read(firm: boolean, wanted: () => boolean) {
  const tapped = wasTapped();
  if (tapped && !tiles.isComplete.value && !solved.value) return tiles.attend();
  const { game, house } = chosen.value;
  const reading = await request("POST", "/api/solver/read", { deal: text.value, game, house });
  if (!wanted()) return;
  if (!tapped) tiles.load(reading);
  // What was tapped in is explained where the player is looking.
  problem.value = reading.problem && !tapped ? { words: reading.problem, firm } : null;
  if (!reading.problem) return reading;
  if (firm) showAnswer(null);
  if (firm && tapped) tiles.attend(reading.problem);
}

function answerTo(deal: string, wanted: () => boolean) {
  const onWait = () => {
    const detail = t("The server is still preparing its solver. Your answer will appear here.");
    notice.value = { kind: "waiting", heading: t("Warming up…"), detail };
  };
  return askSolver("/api/solver/solve", { ...chosen.value, deal }, { wanted, onWait });
}

/** Makes requests for this turn, and shows why if one fails. */
function ask(work: (wanted: () => boolean) => Promise<unknown>) {
  const mine = turn;
  work(() => mine === turn).catch((error) => {
    const detail = reasonOf(error);
    if (mine !== turn) return;
    const retry = () => {
      notice.value = null;
      ask(work);
    };
    if (solved.value) notice.value = { kind: "failed", heading: t("No answer"), detail, retry };
    else problem.value = { words: detail, firm: true };
  });
}
