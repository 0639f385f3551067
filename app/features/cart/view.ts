import type { Choice } from "~/domain/choice";
import type { Money } from "~/domain/money";
import type { MoneyFormat } from "~/domain/money-format";
import type { TotalsRow } from "~/kit/totals-table";

export interface CartLineView extends Choice {
  readonly name: string;
  /** The size and the modifiers. */
  readonly details: string;
  readonly picture: string | undefined;
  /** The page that edits it. A line that the server has not yet seen has none. */
  readonly href?: string;
  readonly unitPrice: Money;
  readonly minimum: number;
  readonly maximum: number;
}

/** Amounts stay numbers here, so that the browser can answer a tap before the server does. */
export interface CartView {
  readonly id: string;
  readonly revision: number;
  /** Where edits are posted. It also tells one shop's view from another's. */
  readonly editsPath: string;
  readonly lines: readonly CartLineView[];
  readonly leftOut: string;
  /** Names each line that does not suit the visitor's diet and allergen filter. */
  readonly warning: string;
  readonly coupon: { code: string; message: string; isRefused: boolean } | undefined;
  readonly money: MoneyFormat;
  /** What the total adds to the subtotal, or takes from it. */
  readonly adjustment: Money;
  readonly rows: readonly TotalsRow[];
  /** The least subtotal that is delivered to the customer's place. */
  readonly minimum: Money;
  /** The subtotal from which that delivery is free. */
  readonly freeOver: Money | undefined;
  /** What the order would earn, in a sentence. */
  readonly cashback: string | undefined;
  readonly needsArea: boolean;
  /** Given when no order can be placed, for now or for later. */
  readonly closedNotice: string | undefined;
  /** For a cart that carries the order form itself. */
  readonly seen: string | undefined;
  /** In a group, the words for the way to its page, which takes the place of checkout. */
  readonly groupLink?: string;
}
