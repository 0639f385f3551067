import type { FormAnswer } from "~/kit/form-answer";
import type { ChangeView } from "../change-list";

/** Something that was left out, and the first of the rows or files that it concerns. */
export interface RemarkView {
  readonly heading: string;
  readonly subjects: readonly string[];
  readonly count: number;
}

export interface Outcome {
  readonly changes: readonly ChangeView[];
  readonly changeCount: number;
  readonly remarks: readonly RemarkView[];
}

export type SheetAnswer = FormAnswer & { readonly preview?: Outcome & { readonly key: string } };

export type PhotosAnswer = FormAnswer & { readonly outcome?: Outcome };
