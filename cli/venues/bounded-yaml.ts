import { Composer, CST, type Document, Lexer, type LineCounter, Parser } from "yaml";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import { counted } from "../terminal";
import { UserError } from "../user-error";
import { TOO_DEEP } from "./read-file";

const TOO_MANY_VALUES = `has more than ${counted(LIMITS.fileValues, "line")} or values`;

/** The parser's own check for a repeated key compares every pair. */
const OPTIONS = { uniqueKeys: false, logLevel: "error" } as const;

/** The file's document, and any second one. It stops at a limit, since the parser needs far more memory than the text does. */
export function parseBounded(
  file: string,
  text: string,
  lines: LineCounter,
): [Document.Parsed, Document.Parsed | undefined] {
  const parser = new Parser(lines.addNewLine);
  const counts = new Map<string, number>();
  function* tokens(): Generator<CST.Token> {
    lines.addNewLine(0);
    for (const word of new Lexer().lex(text)) {
      const kind = CST.tokenType(word) ?? "";
      const count = (counts.get(kind) ?? 0) + 1;
      counts.set(kind, count);
      if (count > LIMITS.fileAliases && (kind === "alias" || kind === "anchor"))
        throw new UserError(
          `${file} has more than ${counted(LIMITS.fileAliases, "anchor")} or aliases`,
        );
      if (count > LIMITS.fileValues && kind !== "space")
        throw new UserError(`${file} ${TOO_MANY_VALUES}`);
      if (parser.stack.length > LIMITS.fileDepth) throw new UserError(`${file} ${TOO_DEEP}`);
      yield* parser.next(word);
    }
    yield* parser.end();
  }
  const [first, second] = new Composer(OPTIONS).compose(tokens(), true, text.length);
  // It was told to give a document even for an empty file.
  return [first as Document.Parsed, second ?? undefined];
}

/** A document's value, with a copy for each alias, so that entries which shared an anchor can be changed apart. */
export function expanded(file: string, document: Document): unknown {
  let [values, characters] = [0, 0];
  const count = (value: unknown, depth: number): void => {
    characters += typeof value === "string" ? value.length : 0;
    const excess =
      (++values > LIMITS.fileValues && TOO_MANY_VALUES) ||
      (depth > LIMITS.fileDepth && TOO_DEEP) ||
      (characters > LIMITS.importBytes && `is larger than ${LIMITS.importBytes / MEGABYTE} MB`);
    if (excess) throw new UserError(`${file} ${excess}, once its aliases are filled in`);
    if (typeof value !== "object" || value === null) return;
    for (const [key, inner] of Object.entries(value)) {
      characters += Array.isArray(value) ? 0 : key.length;
      count(inner, depth + 1);
    }
  };
  const shared = sharedValue(file, document);
  count(shared, 0);
  return JSON.parse(JSON.stringify(shared) ?? "null");
}

function sharedValue(file: string, document: Document): unknown {
  try {
    return document.toJS({ maxAliasCount: LIMITS.fileValues });
  } catch (error) {
    const isExcess = error instanceof ReferenceError;
    throw new UserError(
      `${file} ${isExcess ? `${TOO_MANY_VALUES}, once its aliases are filled in` : `cannot be read: ${error}`}`,
    );
  }
}
