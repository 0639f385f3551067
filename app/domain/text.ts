const MAY_BE_UNRULY = /[^\n -~\xa0-\u2027\u202f-\u2065\u206a-\ud7ff\ue000-\uffff]/;
const INSIDE = "[^\\n\u202a-\u202e\u2066-\u2069]*";
/** An isolate or an embedding that ends on its own line, or else any direction control. */
const DIRECTION_CONTROL = new RegExp(
  `([\u2066-\u2068]${INSIDE}\u2069|[\u202a\u202b]${INSIDE}\u202c)|[\u202a-\u202e\u2066-\u2069]`,
  "g",
);

/**
 * Someone's words, with nothing that acts on what is around them: one kind of line break, no control
 * character, no half of a character, and no change of direction that is forced or left open.
 */
export function plainText(text: string): string {
  if (!MAY_BE_UNRULY.test(text)) return text;
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n]/gu, " ")
    .replace(/\p{Cs}/gu, "\ufffd")
    .replace(DIRECTION_CONTROL, "$1");
}

export function tidyText(text: string): string {
  return plainText(text).trim();
}

export function countCharacters(text: string): number {
  return [...text].length;
}

/** FNV-1a. It names things briefly; it protects nothing. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** The cut may fall inside an isolate, which must not stay open. */
export function clipped(text: string, limit: number): string {
  return plainText([...text].slice(0, limit).join(""));
}
