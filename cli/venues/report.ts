import { LIMITS } from "~/domain/limits";
import { counted, oneLine } from "../terminal";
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
    if (this.#errors.length >= LIMITS.importErrors)
      throw new UserError(
        `${this.#listErrors()}\nReading stopped after ${counted(LIMITS.importErrors, "error")}.`,
      );
    this.#errors.push({ order, text });
  }

  /** Throws every error at once. */
  requireNoErrors(): void {
    if (this.#errors.length > 0) throw new UserError(this.#listErrors());
  }

  #listErrors(): string {
    const inOrder = this.#errors.sort((a, b) => a.order - b.order);
    return [...new Set(inOrder.map(({ text }) => oneLine(text)))].join("\n");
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
