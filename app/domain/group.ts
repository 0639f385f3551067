import type { Choice } from "./choice";
import type { Money } from "./money";
import type { Bill, OrderProgress } from "./order";
import { isCalledOff } from "./order-codes";
import type { Member } from "./party";
import { isPayable } from "./payment";
import type { SellingType } from "./selling-type";
import type { PlaceOnTab } from "./tab";

export const GROUP_TYPES = ["delivery", "car_pickup", "dinein"] as const satisfies SellingType[];

export type GroupType = (typeof GROUP_TYPES)[number];

export interface GroupMember extends Member {
  readonly isDone: boolean;
  readonly lines: readonly Choice[];
}

/** What everyone may know of the host's order, which is neither its address nor its phone. */
export interface GroupOrder extends Bill, OrderProgress {
  readonly id: number;
  readonly number: number;
  /** What each line comes to with its part of the fees and taxes, by its position. */
  readonly lineShares: readonly Money[];
  /** The places among the group's lines of those that the venue could not take. */
  readonly leftOut: readonly number[];
  /** The table's bill that it is on, where each pays their own part. */
  readonly tab: (PlaceOnTab & { readonly tableName: string }) | undefined;
}

export interface Group {
  readonly id: number;
  readonly sellingType: GroupType;
  /** It rises with each change to anyone's lines. */
  readonly revision: number;
  readonly members: readonly GroupMember[];
  /** The member who is asking. */
  readonly self: GroupMember & {
    readonly revision: number;
    readonly lastEditId: string;
    /** What the host has taken off since they last said whether they had finished. */
    readonly removedLines: readonly Choice[];
  };
  /** For the host alone. */
  readonly invitation: string | undefined;
  readonly isLocked: boolean;
  readonly closesAt: number | undefined;
  /** The most that a guest's lines may come to. */
  readonly spendingLimit: Money | undefined;
  /** The start of the slot that the host has chosen. */
  readonly wantedAt: number | undefined;
  /** The latest, which may have been called off. */
  readonly order: GroupOrder | undefined;
}

export function isOrdered({ order }: Group): boolean {
  return order !== undefined && !isCalledOff(order.status);
}

/** Until then its host may give up paying, and open the group again. */
export function isOrderFinal(group: Group): boolean {
  return isOrdered(group) && !isPayable(group.order?.transaction?.state);
}

/** Its guests can neither join nor change their lines. The host still can. */
export function isShut(
  { isLocked, closesAt }: Pick<Group, "isLocked" | "closesAt">,
  now: number,
): boolean {
  return isLocked || (closesAt !== undefined && closesAt <= now);
}
