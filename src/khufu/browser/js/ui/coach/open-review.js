import { toast } from "../toast.js";
import { reasonOf, withStyles } from "./ask.js";

/**
 * Opens the review of a round that has ended. The page needs css/board.css.
 * @param {import("./review.js").Subject} subject
 */
export async function openReview(subject) {
  try {
    (await withStyles(() => import("./review.js"), "replay", "bars", "review")).showReview(subject);
  } catch (error) {
    toast(reasonOf(error));
  }
}
