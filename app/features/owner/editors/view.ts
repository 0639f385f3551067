import type { SelectOption } from "~/ui/field";
import type { OwnerScreen } from "../frame";

export interface FieldView {
  readonly name: string;
  readonly label: string;
  readonly input:
    | "text"
    | "long"
    | "decimal"
    | "numeric"
    | "date"
    | "datetime-local"
    | "time"
    | "check"
    | "select"
    | "photo"
    | "heading";
  /** What is published. A ticked box is "on", and a photo is its name in the venue file. */
  readonly value: string;
  readonly hint?: string | undefined;
  readonly required?: boolean | undefined;
  /** Of what is typed in it. */
  readonly language?: string;
  readonly options?: readonly SelectOption[];
  /** It shows only once a refusal has asked for it. */
  readonly isOnDemand?: boolean;
  /** Where a photo can be seen. */
  readonly address?: string | undefined;
}

export interface SectionView {
  readonly id: string;
  readonly title?: string;
  readonly hint?: string;
  /** With one, the section is folded, and shows this beside its title. */
  readonly summary?: string;
  /** An empty row. Of several, each shows once the one before it is open. */
  readonly isSpare?: boolean;
  readonly fields: readonly FieldView[];
}

export interface EditorView extends OwnerScreen {
  readonly sections: readonly SectionView[];
  readonly canDelete: boolean;
}
