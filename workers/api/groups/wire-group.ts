import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Language } from "~/domain/language";
import { currencyOf, toDecimal } from "~/domain/money";
import { toGroupLine, type WireGroup } from "~/v5/contract/group";
import { orderProgress } from "~/v5/contract/order";
import { lineSharesOf } from "../orders/figures";
import { findOrderById, type StoredOrder } from "../orders/find-order";
import { wireOrder } from "../orders/wire-order";
import type { OwnParty } from "../parties/find-party";
import { storedTextIn } from "../venues/presenter";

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
    self: {
      id: self.id,
      revision: self.revision,
      edit_id: self.editId,
      removed_lines: self.removedLines.map(toGroupLine),
    },
    invitation: self.isHost ? group.invitation : null,
    locked: group.isLocked,
    closes_at: instant(group.closesAt),
    spending_limit: spendingLimit && toDecimal(spendingLimit, currencyOf(group.currency)),
    scheduled_at: instant(group.wantedAt),
    order: order && wireGroupOrder(group, order, language),
  };
}

function wireGroupOrder(
  { leftOut, self }: OwnParty,
  order: StoredOrder,
  language: Language | undefined,
): WireGroup["order"] {
  const { currency, order_lines, amounts, ...whole } = wireOrder(order, language);
  const { tab } = order;
  const place = tab?.members.find(({ id, groupMemberId }) =>
    self.isHost ? id === order.memberId : groupMemberId === self.id,
  );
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
    tab: tab && {
      id: tab.id,
      open: tab.closedAt === null,
      table_name: storedTextIn(language, order)(tab.table?.name ?? ""),
      member: place?.ref ? { id: place.id, ref: place.ref } : null,
    },
  };
}
