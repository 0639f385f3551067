import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Language } from "~/domain/language";
import { currencyOf, toDecimal } from "~/domain/money";
import { toGroupLine, type WireGroup } from "~/v5/contract/group";
import { orderProgress } from "~/v5/contract/order";
import { lineSharesOf } from "../orders/figures";
import { findOrderById, type StoredOrder } from "../orders/find-order";
import { wireOrder } from "../orders/wire-order";
import type { OwnParty } from "../parties/find-party";

export async function wireGroup(
  db: DrizzleD1Database,
  group: OwnParty,
  language: Language | undefined,
): Promise<WireGroup> {
  const { self, orderId, spendingLimit } = group;
  const order = orderId === undefined ? undefined : await findOrderById(db, orderId);
  const instant = (at: number | null): string | null => (at ? new Date(at).toISOString() : null);
  return {
    id: group.id,
    selling_types: group.sellingType,
    currency: group.currency,
    revision: group.revision,
    members: group.members.map(({ id, name, isHost, isDone, lines }) => ({
      id,
      name,
      host: isHost,
      done: isDone,
      lines: lines.map(toGroupLine),
    })),
    self: { id: self.id, revision: self.revision, edit_id: self.editId },
    invitation: self.isHost ? group.invitation : null,
    locked: group.isLocked,
    closes_at: instant(group.closesAt),
    spending_limit: spendingLimit && toDecimal(spendingLimit, currencyOf(group.currency)),
    scheduled_at: instant(group.wantedAt),
    order: order && wireGroupOrder(group, order, language),
  };
}

function wireGroupOrder(
  { leftOut }: OwnParty,
  order: StoredOrder,
  language: Language | undefined,
): WireGroup["order"] {
  const { currency, order_lines, amounts, ...whole } = wireOrder(order, language);
  return {
    id: order.id,
    ...orderProgress.parse(whole),
    currency,
    order_lines,
    amounts,
    coupon_code: "",
    payment_state: order.payment?.state,
    line_shares: lineSharesOf(order).map((share) => toDecimal(share, currencyOf(currency))),
    left_out: [...leftOut],
  };
}
