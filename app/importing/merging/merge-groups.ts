import { type Entry, isRecord, type Source } from "~/v5/venue-file/source";
import { identityOf } from "../sheets/dishes";
import type { OptionGroup } from "../sheets/option-groups";
import type { MenuEditor } from "./menu-editor";

/** A group gets the options that the sheet gives it. One that it had keeps its id, translations and other settings. */
export function mergeGroups(
  editor: MenuEditor,
  source: Source,
  groups: readonly OptionGroup[],
): void {
  if (groups.length === 0) return;
  const all = new Map(Object.entries(source.modifiers ?? {}));
  for (const { name, min, max, options } of groups) {
    const key = groupKey(editor, source, name) ?? name;
    const old = all.get(key);
    const group: Record<string, unknown> = isRecord(old)
      ? old
      : { name: editor.text(undefined, { bare: name }) };
    const unclaimed = new Set((group.options ?? []) as Entry[]);
    const keys = new Set(
      [...unclaimed].filter((each) => each.name).map((each) => editor.keyOf(each)),
    );
    // To reach the minimum, a customer may have to take an option more than once.
    const repeats = min && min > options.length ? { max: min } : {};
    const listed = options.map((option) => ({ bare: option.name }));
    group.options = options.map((option) => {
      const found = editor.find([...unclaimed], { bare: option.name }, listed);
      if (found) unclaimed.delete(found);
      return {
        ...(found ?? editor.create({ bare: option.name }, keys, "option")),
        price: option.price,
        ...repeats,
      };
    });
    if (min !== undefined) group.min = min;
    if (max !== undefined) group.max = Math.max(max, min ?? 0);
    all.set(key, group);
  }
  source.modifiers = Object.fromEntries(all);
}

/** Of the venue's group with that key or, failing that, that name. */
export function groupKey(
  editor: MenuEditor,
  { modifiers = {} }: Source,
  name: string,
): string | undefined {
  const wanted = identityOf(name);
  const keys = Object.keys(modifiers);
  const named = (): string[] =>
    keys.filter((key) => editor.namesOf((modifiers[key] as Entry).name).includes(wanted));
  return (
    keys.find((key) => identityOf(key) === wanted) ??
    (named().length === 1 ? named()[0] : undefined)
  );
}
