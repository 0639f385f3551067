import type { OwnerScreen } from "../frame";

/** The buttons of a category or an item. */
export interface Moves {
  readonly kind: "category" | "item";
  readonly key: string;
  /** Its neighbours' keys. A button names the neighbour to pass, so pressing it twice by accident moves it once. */
  readonly above: string | undefined;
  readonly below: string | undefined;
}

export interface RowView {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly note?: string;
  readonly to: string;
  readonly isHidden?: boolean;
  readonly isNested?: boolean;
  readonly moves?: Moves;
}

export interface LinkView {
  readonly to: string;
  readonly label: string;
}

export interface GroupView {
  /** Among several. */
  readonly id?: string;
  readonly title?: string | undefined;
  readonly rows: readonly RowView[];
  readonly empty?: string;
  readonly links?: readonly LinkView[];
}

export interface ListContent {
  readonly heading: string;
  readonly back?: string;
  readonly groups: readonly GroupView[];
  /** With one, the page has a search for items. */
  readonly query?: string;
}

export interface ListView extends OwnerScreen, Pick<ListContent, "groups" | "query"> {}
