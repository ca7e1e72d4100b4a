/** Greek and Hebrew keyboards have these marks where others have a letter. */
const MARKS_FOR_LETTERS = ["KeyQ;", "KeyQ/", "KeyW'"];

/**
 * The key in lower case, whatever Caps Lock says. On a keyboard without Latin letters, or whose digits need
 * Shift, it is the letter or digit that an English keyboard has in that place.
 */
export function keyOf({ key = "", code = "" }: KeyboardEvent) {
  const [, letter, digit] = /^(?:Key([A-Z])|Digit(\d))$/.exec(code) ?? [];
  const foreign = /[^ -~]/.test(key) || MARKS_FOR_LETTERS.includes(code + key);
  if (letter && foreign) return letter.toLowerCase();
  return digit && !/^[\da-z?]$/i.test(key) ? digit : key.toLowerCase();
}
