import { oneLine } from "../terminal";
import { UserError } from "../user-error";

/** What an import could not carry over, and what is wrong with its files. */
export class Report {
  readonly #remarks = new Map<string, Set<string>>();
  readonly #errors: { readonly order: number; readonly text: string }[] = [];

  /** Subjects with the same heading are listed together. */
  remark(heading: string, subject?: string): void {
    const subjects = this.#remarks.get(heading) ?? new Set();
    this.#remarks.set(heading, subject === undefined ? subjects : subjects.add(subject));
  }

  error(text: string, order = 0): void {
    this.#errors.push({ order, text });
  }

  /** Throws every error at once. */
  requireNoErrors(): void {
    if (this.#errors.length === 0) return;
    const lines = new Set(
      this.#errors.sort((a, b) => a.order - b.order).map(({ text }) => oneLine(text)),
    );
    throw new UserError([...lines].join("\n"));
  }

  lines(): string[] {
    return [...this.#remarks].flatMap(([heading, subjects]) =>
      subjects.size === 0
        ? oneLine(heading)
        : [
            `${heading} (${subjects.size}):`,
            ...[...subjects].map((subject) => `  ${oneLine(subject)}`),
          ],
    );
  }
}
