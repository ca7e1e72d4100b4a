import { toast } from "../../components/toast.js";
import { reasonOf } from "./ask.js";

/**
 * Opens the review of a round that has ended. The page needs css/board.css.
 * @param {import("./review.js").Subject} subject
 */
export async function openReview(subject) {
  try {
    (await import("./review.js")).showReview(subject);
  } catch (error) {
    toast(reasonOf(error));
  }
}
