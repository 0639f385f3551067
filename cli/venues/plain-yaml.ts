import { type Document, isMap, isScalar, type Scalar, visit, type YAMLMap } from "yaml";
import { LIMITS } from "~/domain/limits";

interface YamlProblem {
  readonly offset: number;
  readonly message: string;
}

const QUOTE = "Put this text in quotes";

/**
 * Makes a parsed file mean what its writer meant, and lists where YAML would read it otherwise.
 * A number keeps its spelling, so that `007` stays a name, and a setting left empty is left out.
 */
export function readPlainly(document: Document, text: string): YamlProblem[] {
  const problems = [...document.errors, ...document.warnings].map(
    ({ pos: [offset], code, message }) => ({
      offset,
      message: code === "TAG_RESOLVE_FAILED" ? `${QUOTE}: it starts with !` : message,
    }),
  );
  const indent = problems.length > 0 && /[\t\u00a0](?<=(?:^ *|:).)/m.exec(text);
  if (indent) {
    return [
      { offset: indent.index, message: "Use plain spaces here, not tabs or no-break spaces" },
    ];
  }

  const anchors = new Set<string | undefined>();
  const selling = document.get("selling");
  visit(document, {
    Alias: (_key, alias) => {
      if (!anchors.has(alias.source))
        problems.push({ offset: alias.range?.[0] ?? 0, message: `${QUOTE}: it starts with *` });
    },
    Seq: (_key, list) => void anchors.add(list.anchor),
    Map: (_key, map) => {
      anchors.add(map.anchor);
      problems.push(...repeatedKeys(map).slice(0, LIMITS.importErrors));
    },
    Scalar: (_key, scalar) => {
      anchors.add(scalar.anchor);
      if (typeof scalar.value === "number") scalar.value = scalar.source;
      if (isCutShort(scalar, text)) {
        problems.push({
          offset: scalar.range?.[0] ?? 0,
          message: `${QUOTE}: YAML ignores all that follows #`,
        });
      }
    },
    Pair: (_key, pair, ancestors) => {
      if (!isScalar(pair.value) || pair.value.value !== null || isCutShort(pair.value, text))
        return undefined;
      if (!isMap(selling) || ancestors.at(-1) !== selling) return visit.REMOVE;
      pair.value = Object.assign(document.createNode({}), { range: pair.value.range });
      return undefined;
    },
  });
  return document.contents ? problems : [{ offset: 0, message: "The file is empty" }];
}

/** `Combo #1` or `#2f4a2c` was meant as text. A comment has a space after its `#`, or a line of its own. */
function isCutShort({ type, range }: Scalar, text: string): boolean {
  return type === "PLAIN" && /^[ \t]*#\S/.test(text.slice(range?.[1] ?? text.length));
}

function repeatedKeys({ items }: YAMLMap): YamlProblem[] {
  const seen = new Set<unknown>();
  return items.flatMap(({ key }) => {
    if (!isScalar(key)) return [];
    const name = key.source ?? key.value;
    const isRepeat = seen.has(name);
    seen.add(name);
    return isRepeat ? { offset: key.range?.[0] ?? 0, message: "Map keys must be unique" } : [];
  });
}
