import { Buffer, isUtf8 } from "node:buffer";
import { UserError } from "../user-error";

interface DecodedText {
  readonly text: string;
  /** The Windows code page that it was taken to be in, if it was not Unicode. */
  readonly guess?: string;
}

/** UTF-8, UTF-16, or the Western or Arabic code page in which Excel saves a CSV. */
export function decodeText(bytes: Uint8Array, fileName: string, named?: string): DecodedText {
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1, and lose the euro sign.
  const decode = (encoding: string): string => {
    const decoder = new TextDecoder(encoding, { fatal: true });
    return (decoder.decode(bytes, { stream: true }) + decoder.decode()).replace(/\r\n?/g, "\n");
  };
  const encoding = named ?? unicodeOf(bytes);
  const guess = encoding ? undefined : codePageOf(bytes);
  try {
    return { text: decode(encoding ?? guess ?? ""), ...(guess && { guess }) };
  } catch {
    throw new UserError(
      `${fileName} cannot be read as ${encoding ?? guess} text. Save it again as UTF-8.`,
    );
  }
}

function unicodeOf(bytes: Uint8Array): string | undefined {
  const [first, second, third] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return isUtf8(bytes) || (first === 0xef && second === 0xbb && third === 0xbf)
    ? "utf-8"
    : undefined;
}

/** An Arabic word is a run of high bytes, where a Western one has an accent among plain letters. */
function codePageOf(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString("latin1");
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const arabicWords = count(/(?<![a-z])[\xc0-\xff]{2,}(?![a-z])/gi);
  return arabicWords > count(/[a-z][\xc0-\xff]|[\xc0-\xff][a-z]/gi)
    ? "windows-1256"
    : "windows-1252";
}

export function guessedEncoding(file: string, guess: string): string {
  return `${file} is not Unicode, and was read as ${guess}. If its letters are wrong, name another with --encoding.`;
}
