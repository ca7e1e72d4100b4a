// The line beside the cards: the pairs that make 13, what the card in hand needs, or why a tap did nothing.

import { keep, recall } from "../../device/owner";
import { KING } from "../../engine/cards";
import { countRanks } from "../../engine/counting";
import { coversOf, type Position, rankAt } from "../../engine/position";
import { dotted, t, tn, tParts } from "../../i18n/messages";
import { rankLabel } from "../cards/names";
import { InlineCard } from "../cards/text";
import { describeCovers } from "./words";

const bold = (rank: number) => <b>{rankLabel(rank)}</b>;

/** After so many wins, a player knows the pairs. */
const WINS_REMINDED = 3;

export const countWin = () => keep("wins", Math.min(recall("wins") + 1, WINS_REMINDED));
export const knowsPairs = () => recall("wins") >= WINS_REMINDED;

export const pairsNote = () => (
  <p>
    <span class="board-caption">{t("Make 13")}</span>{" "}
    <span class="board-pairs">
      {[1, 2, 3, 4, 5, 6].map((rank) => (
        <span>
          <bdi dir="ltr">{[bold(rank), "+", bold(KING - rank)]}</bdi>
        </span>
      ))}
      <span class="board-king">{tParts("{king} alone", { king: bold(KING) })}</span>
    </span>
  </p>
);

export function needsNote(position: Position, slot: number) {
  const rank = rankAt(position, slot);
  const wanted = KING - rank;
  const ranks = { rank: bold(rank), partner: bold(wanted) };
  const needs = [1, 8].includes(wanted)
    ? tParts("{rank} needs an {partner}", ranks)
    : tParts("{rank} needs a {partner}", ranks);
  return (
    <p>
      <span class="board-headline">{wanted ? needs : tParts("{king} goes alone", { king: bold(KING) })}</span>{" "}
      {wanted > 0 && whereabouts(position, wanted)}
    </p>
  );
}

/** Where the four cards of a rank are. */
function whereabouts(position: Position, rank: number) {
  const { free, inView, waste, stock, unseen } = countRanks(position)[rank - 1];
  // Then an unseen card may be in the pyramid.
  const faceDown = position.rules.face_down;
  const [covered, coming] = [inView - free, stock + (faceDown ? 0 : unseen)];
  if (free === 4) return t("All four are free");
  if (covered === 4) return t("All four are covered");
  if (waste === 4) return t("All four are down in the waste");
  if (unseen === 4 && faceDown) return t("All four are still unseen");
  if (coming === 4) return t("All four are still in the stock");
  const tally = [
    // Translators: this and the next four count the cards of one rank, side by side in little room.
    free && tn("{count} free", "{count} free", free),
    covered && tn("{count} covered", "{count} covered", covered),
    waste && tn("{count} down in the waste", "{count} down in the waste", waste),
    coming && tn("{count} still in the stock", "{count} still in the stock", coming),
    faceDown && unseen && tn("{count} unseen", "{count} unseen", unseen),
  ];
  return dotted(...tally) || t("All four are gone");
}

export function coveredNote(position: Position, slot: number) {
  if (!position.cards[slot]) return plainNote(describeCovers(position, slot));
  const [card, first, second] = [slot, ...coversOf(position, slot)].map((at) => (
    <InlineCard code={position.cards[at] ?? ""} />
  ));
  const words = second
    ? tParts("<b>{card} is covered</b> by {first} and {second}", { card, first, second })
    : tParts("<b>{card} is covered</b> by {first}", { card, first });
  return <p class="board-covered">{words}</p>;
}

export const plainNote = (text: string) => <p class="board-reason">{text}</p>;
