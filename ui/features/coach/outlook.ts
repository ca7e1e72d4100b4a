// Whether the game in hand can be won. The device says, and the server only where the device's budget runs out.

import { cardsOf } from "../../engine/shuffle";
import { asPlayed, type Game } from "../../play/game";
import { askDevice } from "../../search/ask";
import type { Outlook } from "../../search/questions";
import { ApiError, askSolver } from "../../server/api";

/** Only the server gives a `reason` for a loss, and null if it has none. */
export type Verdict = Outlook & { reason?: string | null };
export type Asking = { wanted: () => boolean; onWait?: () => void };

/** For an unranked game. Null once the answer is no longer wanted. Throws `ApiError` if nobody could answer. */
export async function outlookOf(game: Game, how: Asking): Promise<Verdict | null> {
  const played = asPlayed(game);
  const { rules, layout, rows } = game.round;
  const setup = played.deal && { rules, layout, rows, cards: cardsOf(played.deal) };
  const found = setup ? await askDevice("outlook", [setup, played.moves ?? []], how.wanted) : null;
  if (found && (found.moves || found.undo || found.state === "never_winnable")) return found;
  try {
    return await askSolver("/api/coach/outlook", { ...played, with_moves: true }, how);
  } catch (error) {
    if (!found || !(error instanceof ApiError)) throw error;
    return how.wanted() ? { ...found, reason: null } : null;
  }
}
