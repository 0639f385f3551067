const PRIVATE = [
  // Whatever an error quotes may have come from a customer or an answer.
  /"[^"\n]*"/g,
  /[^\s@]{1,64}@[^\s@]+/g,
  /\+?\d[\d ().-]{5,}\d/g,
  /[\w-]{20,}/g,
];
const LONGEST = 500;

/** An error and its causes as text, without quotations, email addresses, long numbers or tokens. */
export function describeError(error: unknown, depth = 0): string {
  const cause = error instanceof Error && depth < 4 ? error.cause : undefined;
  // A failed query's message ends with its parameters.
  const own = String(error)
    .replace(/\nparams:.*/s, "")
    .slice(0, LONGEST);
  const scrubbed = PRIVATE.reduceRight((text, pattern) => text.replace(pattern, "…"), own);
  return cause === undefined ? scrubbed : `${scrubbed} ← ${describeError(cause, depth + 1)}`;
}

/** Where an error was thrown, without its message. */
export function framesOf(error: unknown): string[] {
  const stack = (error instanceof Error && error.stack?.replace(error.message, "")) || "";
  return (stack.match(/(?<=^ {4}at ).*/gm) ?? []).slice(0, 6);
}
