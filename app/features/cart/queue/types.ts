import type { TrackedEvent } from "~/domain/tracking";
import type { CartLineView, CartView } from "../view";

export interface EditsAnswer {
  readonly cart: CartView;
  readonly refusal: string | undefined;
  /** The names in the diet and allergen filter, by which a listing can tell that it is out of date. */
  readonly filter: string;
  /** What was added, for a customer who has agreed to tracking. */
  readonly events: readonly TrackedEvent[];
}

export interface QueuedEdit {
  readonly editsPath: string;
  /** The fields that the plain form would have posted, URL-encoded. */
  readonly fields: string;
  /** The lines as they will be once the server agrees. */
  readonly preview?: (lines: readonly CartLineView[]) => readonly CartLineView[];
  /** A menu's add button, whose card holds all that a preview needs. */
  readonly addButton?: HTMLButtonElement;
  readonly onAnswer?: (answer: EditsAnswer) => void;
}

export interface QueueState {
  /** Sent or waiting, and not yet answered. */
  readonly pending: readonly QueuedEdit[];
  readonly answer?: EditsAnswer;
  /** Of every answer so far. */
  readonly events?: readonly TrackedEvent[];
  /** The last try got no answer. The edits are kept, to be sent again. */
  readonly isStalled?: boolean;
}

export interface CartQueue {
  /** The page before this one got an answer after this one had been asked for, or Back restored this one. */
  isPageBehind?: boolean;
  state: QueueState;
  /** Set by React once the page is hydrated. */
  onChange?: (() => void) | undefined;
  push(edit: QueuedEdit): void;
  send(): void;
}

declare global {
  interface Window {
    /** Missing in a browser that gets the plain forms. */
    cartQueue?: CartQueue;
  }
}
