// An editor lists its fields once. The list draws the form, and writes back only what was changed in it.

import type { RequestContext } from "~/edge/context";
import type { Problem } from "~/kit/refusals.server";
import type { FileProblem } from "~/v5/venue-file/problems";
import { isRecord } from "~/v5/venue-file/source";
import type { OwnedVenue } from "../owner.server";
import type { FieldView, SectionView } from "./view";

/** An entry of a venue file as it is written, which an editor changes in place. */
export type Settings = Record<string, unknown>;

export interface Field {
  readonly view: FieldView;
  /** With its section's title, for a message. */
  readonly fullLabel: string;
  /** What it should now be. Until a form is laid over it, that is what is published. */
  typed: string;
}

export interface Editor {
  readonly heading: string;
  /** The list that it is opened from. */
  readonly back: string;
  /** Runs last, to judge the entry whole and to give a new one its place. */
  readonly finish?: () => void;
  readonly remove?: (() => void) | undefined;
  /** Words a broken rule that is not about one of its fields. */
  readonly explain?: (problem: FileProblem) => string | undefined;
}

/** Nothing, if the address names an entry that the venue does not have. */
export type OpenEditor = (form: EditorForm, query: URLSearchParams) => Editor | undefined;

export class EditorForm {
  readonly sections: (SectionView & { fields: FieldView[] })[] = [];
  readonly fields = new Map<string, Field>();
  readonly problems: Problem[] = [];
  /** Changes that may be slips, which are saved only once they are confirmed. */
  readonly doubts: string[] = [];
  readonly #writers: { fields: readonly Field[]; write(): void }[] = [];
  readonly #rules: { entry: Settings; setting: string; field: Field; message: string }[] = [];

  constructor(
    readonly context: RequestContext,
    readonly venue: OwnedVenue,
  ) {
    this.section({ id: "" });
  }

  /** The fields that follow go in it, and their names start with its id. */
  section(head: Omit<SectionView, "fields">): void {
    this.sections.push({ ...head, fields: [] });
  }

  field(given: FieldView): Field {
    const section = this.sections.at(-1);
    const view = { ...given, name: [section?.id, given.name].filter(Boolean).join("-") };
    const fullLabel = [section?.title, view.label].filter(Boolean).join(" · ");
    const field = { view, fullLabel, typed: view.value };
    section?.fields.push(view);
    this.fields.set(view.name, field);
    return field;
  }

  /** A line above the boxes that follow. */
  heading(label: string): void {
    this.sections
      .at(-1)
      ?.fields.push({ name: `heading-${this.fields.size}`, label, input: "heading", value: "" });
  }

  onChange(fields: readonly Field[], write: () => void): void {
    this.#writers.push({ fields, write });
  }

  write(): void {
    for (const { fields, write } of this.#writers) if (fields.some(isChanged)) write();
  }

  refuse(field: Field | undefined, problem: string): void {
    this.problems.push(this.problemAt(field, problem));
  }

  problemAt(field: Field | undefined, problem: string): Problem {
    if (!field) return { message: problem };
    const message = this.context.t("owner.fieldProblem", { name: field.fullLabel, problem });
    return { message, field: field.view.name };
  }

  /** Says what to tell the owner when the venue file's own rules refuse this setting. */
  whenRefused(entry: Settings, setting: string, field: Field, message: string): void {
    this.#rules.push({ entry, setting, field, message });
  }

  explain({ path }: FileProblem): Problem | undefined {
    const owner = path
      .slice(0, -1)
      .reduce<unknown>(
        (value, step) => (value as Record<PropertyKey, unknown> | undefined)?.[step],
        this.venue.source,
      );
    const rule = this.#rules.find(
      ({ entry, setting }) => isRecord(owner) && entry === owner && setting === path.at(-1),
    );
    return rule && this.problemAt(rule.field, rule.message);
  }
}

export function isChanged({ typed, view }: Field): boolean {
  return typed !== view.value;
}

/** A setting with no value is left out, as in a file. */
export function put(entry: Settings, setting: string, value: unknown): void {
  if (value === undefined || value === "" || value === false) delete entry[setting];
  else entry[setting] = value;
}
