import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { LIMITS } from "~/domain/limits";
import { isSameName } from "~/domain/party";
import { parsePhone } from "~/domain/phone";
import type { OrderRequest } from "~/v5/contract/order-request";
import { precondition, requireHolds, type Statement } from "../db/batch";
import { members } from "../db/tables/parties";
import type { NewOrder } from "../orders/store";
import {
  isOpenInSql,
  noSuchMember,
  requireOwnParty,
  type StoredMember,
} from "../parties/find-party";
import { nameTaken } from "../parties/members";
import { partyInsertion, tabLinesInSql, tooManyLines } from "../parties/store";
import { invalidRequest, Refused } from "../runtime/refused";
import { randomSecret } from "../secrets/digest";
import type { Branch } from "../venues/find-branch";
import { hasTabsAt } from "../venues/selling";
import type { Buyer } from "./buyer";
import { type Details, requireDetails } from "./details";
import type { Quote } from "./quote";

/** Who an order is for, and what puts it on a tab if it is a round. */
export interface Orderer {
  readonly details: Details & Pick<NewOrder, "name" | "tabId" | "memberId">;
  readonly statements: readonly Statement[];
}

export async function requireOrderer(
  db: DrizzleD1Database,
  branch: Branch,
  request: OrderRequest,
  quote: Quote,
  buyer: Buyer,
): Promise<Orderer> {
  if (request.tab || request.open_tab) requireRound(request, quote);
  if (request.tab) return furtherRound(db, branch, request.tab, quote, buyer);
  const { name } = request;
  if (!name) throw invalidRequest([{ path: ["name"], message: "Required, unless tab is given" }]);
  if (quote.asked.guests.some((guest) => isSameName(guest.name, name))) throw nameTaken();
  const details = { ...requireDetails(branch, request, quote), name };
  if (!request.open_tab) return { details, statements: [] };

  if (!hasTabsAt(branch)) throw new Refused("tab_closed", "This branch keeps no tabs");
  const { businessId, id: branchId } = branch;
  const { partyId, memberId, statements } = partyInsertion(
    db,
    {
      businessId,
      branchId,
      kind: "tab",
      sellingType: "dinein",
      currency: quote.currency.code,
      table: details.table,
    },
    // An account is the only source of its own number.
    { name, phone: buyer.customer ? "" : details.phone, customerId: buyer.customer?.id },
  );
  return {
    details: { ...details, tabId: partyId, memberId },
    statements: [...statements, ...placesKept(db, partyId, quote.asked.guests)],
  };
}

/** A group's guests each have a place on its tab, so that their lines are theirs to pay. */
function placesKept(
  db: DrizzleD1Database,
  partyId: number | SQL,
  guests: readonly StoredMember[],
): Statement[] {
  return guests.map(({ id: groupMemberId, name, customerId }) =>
    db
      .insert(members)
      .values({ partyId, groupMemberId, name, customerId, ref: randomSecret(), isAway: true }),
  );
}

function requireRound({ scheduled_at, tip, use_wallet }: OrderRequest, { way }: Quote): void {
  const [field, message] =
    (way !== "dinein" && ["selling_types", "A tab is only for dinein"]) ||
    (scheduled_at && ["scheduled_at", "A round is for now"]) ||
    (tip > 0 && ["tip", "A tab's tips are added when its bill is paid"]) ||
    (use_wallet && ["use_wallet", "A wallet is used when the tab's bill is paid"]) ||
    [];
  if (field && message) throw invalidRequest([{ path: [field], message }]);
}

async function furtherRound(
  db: DrizzleD1Database,
  branch: Branch,
  secret: NonNullable<OrderRequest["tab"]>,
  { currency, lines, asked }: Quote,
  { customer }: Buyer,
): Promise<Orderer> {
  const { id, self, table, ...tab } = await requireOwnParty(db, secret, "tab");
  if (tab.branchId !== branch.id) throw noSuchMember();
  if (tab.closedAt !== null || tab.currency !== currency.code)
    throw new Refused("tab_closed", "This tab has been closed");
  const hasRoom = sql`${tabLinesInSql(id)} + ${lines.length} <= ${LIMITS.sharedLines}`;
  const phone = customer?.phone ?? self.phone;
  const dialCode = parsePhone(phone, branch.file.country)?.dialCode ?? "";
  const newcomers = asked.guests.filter(
    (guest) => !tab.members.some(({ groupMemberId }) => groupMemberId === guest.id),
  );
  return {
    details: { name: self.name, phone, dialCode, table, tabId: id, memberId: self.id },
    statements: [
      ...(await requireHolds(db, hasRoom, tooManyLines())),
      ...placesKept(db, id, newcomers),
      // Staff may be closing, moving or merging it at this moment.
      precondition(
        db,
        sql`${isOpenInSql(id)} and (select dining_table ->> 'id' from parties where id = ${id}) = ${table?.id}`,
      ),
    ],
  };
}
