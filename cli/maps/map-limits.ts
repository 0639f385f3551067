import { LIMITS } from "~/domain/limits";
import { counted } from "../terminal";
import { TOO_DEEP } from "../venues/read-file";

// A map's text is measured before it is parsed, since its parts take far more memory than their bytes.

export function excessOfJson(text: string): string | undefined {
  let [depth, isInText] = [0, false];
  for (let index = 0; index < text.length; index++) {
    const sign = text[index];
    if (sign === '"') isInText = !isInText;
    else if (isInText) index += sign === "\\" ? 1 : 0;
    else if (sign === "]" || sign === "}") depth--;
    else if ((sign === "[" || sign === "{") && ++depth > LIMITS.fileDepth) return TOO_DEEP;
  }
  return undefined;
}

export function excessOfXml(text: string): string | undefined {
  let [depth, parts] = [0, 0];
  // A description may hold HTML, whose tags need not be closed.
  const marks = /<!\[CDATA\[.*?(?:\]\]>|$)|<!--.*?(?:-->|$)|<[/?!]?|\/>|=\s*["']/gs;
  for (const [mark] of text.matchAll(marks)) {
    if (mark === "</" || mark === "/>") depth--;
    else if (++parts > LIMITS.mapTags)
      return `has more than ${counted(LIMITS.mapTags, "tag")} and attributes`;
    if (mark === "<" && ++depth > LIMITS.fileDepth) return TOO_DEEP;
  }
  return undefined;
}
