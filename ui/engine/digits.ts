// Numbers as any keyboard types them. Pure.

const DIGIT = /\p{Nd}/u;

/** With 0 to 9 for digits of any script or width, and no direction marks. Mirrors `plain` in engine/typed. */
export const plainDigits = (typed: string) =>
  typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Nd}/gu, (digit) => {
      // Unicode keeps each script's digits together, from zero up.
      const code = Number(digit.codePointAt(0));
      let zero = code;
      while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
      return String((code - zero) % 10);
    });
