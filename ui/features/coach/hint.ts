// A hint for the game in hand: the server's expert gives it, or the device when the server is not prompt.

import { isCutOff } from "../../device/exchange";
import { inTurn } from "../../i18n/messages";
import { asPlayed, type Game } from "../../play/game";
import { askDevice } from "../../search/ask";
import { ApiError, askSolver } from "../../server/api";
import type { Asking } from "./outlook";
import { said } from "./said";

type Hint = { move: string | null; reason: string; idea_name: string | null };

const PATIENCE_MS = 1500;

/** For an unranked game. Null once it is no longer wanted. Throws `ApiError` if nobody could answer. */
export function hintFor(game: Game, { wanted, onWait }: Asking) {
  const { board, position, run } = game;
  const seen = board.cards.flatMap((card, slot) => (card ? [slot] : []));
  const body = { ...asPlayed(game), seen, ...(run && { run: { goal: run.goal } }) };
  return new Promise<Hint | null>((resolve, reject) => {
    let isGiven = false;
    let fromDevice: Promise<void> | undefined;
    const isOpen = () => wanted() && !isGiven;
    const give = (hint: Hint | null) => {
      isGiven = true;
      resolve(hint);
    };
    const tryDevice = () =>
      (fromDevice ??= askDevice("hint", [position, run?.goal], isOpen).then((hint) => {
        if (!hint) return;
        give({
          move: hint.move,
          reason: inTurn(...hint.reason.map(said)),
          idea_name: hint.idea ? said(hint.idea) : null,
        });
      }));
    setTimeout(tryDevice, isCutOff() ? 0 : PATIENCE_MS);
    const whileWarming = () => tryDevice().then(() => isOpen() && onWait?.());
    askSolver("/api/coach/hint", body, { wanted: isOpen, onWait: whileWarming }).then(give, async (error) => {
      if (error instanceof ApiError) await tryDevice();
      reject(error);
    });
  });
}
