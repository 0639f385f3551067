// What editors do with the named entries of a list: add one, rename it, move it and remove it.

import { clipped, fingerprint } from "~/domain/text";
import type { Entry } from "~/v5/venue-file/source";
import { countInput, requireOne, textFields } from "./fields.server";
import { type EditorForm, type Field, isChanged } from "./form.server";

/**
 * The name's fields, and the step that settles the entry's key once they are written. A renamed entry keeps its
 * key, so that carts, links and offers still find it. A new one gets a key that none of `rivals` has.
 */
export function nameFields(
  form: EditorForm,
  entry: Entry,
  isNew: boolean,
): { fields: Field[]; settle(siblings: readonly Entry[], rivals?: readonly Entry[]): void } {
  const { venue, context } = form;
  const key = venue.keyOf(entry);
  const fields = textFields(form, {
    entry,
    setting: "name",
    label: context.t("owner.name"),
    required: true,
  });
  const settle = (siblings: readonly Entry[], rivals = siblings): void => {
    requireOne(form, fields);
    if (!fields.some(isChanged) || !entry.name) return;
    const nameOf = ({ name }: Entry): string => venue.keyOf({ name: name ?? "" }).toLowerCase();
    if (siblings.some((other) => other !== entry && nameOf(other) === nameOf(entry)))
      form.refuse(fields[0], context.t("owner.nameTaken"));
    if (!isNew && venue.keyOf(entry) !== key) entry.key = key;
    if (!isNew) return;
    const taken = new Set(
      rivals.filter((other) => other !== entry).map((other) => venue.keyOf(other)),
    );
    const name = clipped(venue.keyOf(entry), 150);
    for (let count = 2; taken.has(venue.keyOf(entry)); count++) entry.key = `${name} ${count}`;
  };
  return { fields, settle };
}

export function removeFrom<Value>(list: Value[], value: Value): void {
  if (list.includes(value)) list.splice(list.indexOf(value), 1);
}

/** A long way up a list is one number, where the list's arrows would take many taps. */
export function positionInput<Value>(form: EditorForm, list: Value[], value: Value): void {
  const place = { position: list.indexOf(value) + 1 };
  const label = form.context.t("owner.position");
  const field = countInput(
    form,
    { entry: place, setting: "position", label, required: true },
    1,
    list.length,
  );
  form.onChange([field], () => {
    if (!place.position) return;
    removeFrom(list, value);
    list.splice(place.position - 1, 0, value);
  });
}

interface Rows {
  readonly id: string;
  readonly entries: readonly Entry[];
  /** How many empty rows follow, and their title. */
  readonly spare: readonly [count: number, title: string];
  head(entry: Entry): { key: string; title: string; summary: string };
  /** Adds a row's fields. What it returns runs for each row that stays. */
  fields(entry: Entry, isNew: boolean): (siblings: readonly Entry[]) => void;
}

/** A folded section for each entry of a short list, and empty ones to add more. The function gives the list that results. */
export function rowSections(
  form: EditorForm,
  { id, entries, spare: [count, title], head, fields }: Rows,
): () => Entry[] {
  const blanks = Array.from({ length: count }, (): Entry => ({ name: "" }));
  const rows = [...entries, ...blanks].map((entry) => {
    const isNew = blanks.includes(entry);
    const { key, ...shown } = isNew ? { key: "", title, summary: "" } : head(entry);
    form.section({
      id: `${id}-${isNew ? `new${blanks.indexOf(entry)}` : fingerprint(key)}`,
      ...shown,
      isSpare: isNew,
    });
    const before = form.fields.size;
    const finish = fields(entry, isNew);
    const own = [...form.fields.values()].slice(before);
    const removal = isNew
      ? undefined
      : form.field({
          name: "remove",
          label: form.context.t("owner.remove"),
          input: "check",
          value: "",
        });
    return {
      entry,
      finish,
      stays: (): boolean => (removal ? !removal.typed : own.some(isChanged)),
    };
  });
  return () => {
    const staying = rows.filter(({ stays }) => stays());
    const list = staying.map(({ entry }) => entry);
    for (const { finish } of staying) finish(list);
    return list;
  };
}
