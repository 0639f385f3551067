const DIGIT = /\p{Nd}/u;

/** Many keyboards type their own script's digits, even into a number field. */
export function latinDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    // Unicode keeps each script's digits in a run from 0 to 9, and some runs touch.
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });
}

/** A code as it was typed or pasted, less its spaces, hyphens and invisible marks. */
export function bareDigits(typed: string): string {
  return latinDigits(typed).replace(/[\s\p{Cf}-]/gu, "");
}
