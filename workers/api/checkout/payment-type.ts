import {
  allowedPayments,
  methodsForAmount,
  type OnlineTerms,
  PAYMENT_TYPE,
} from "~/domain/payment";
import { isReserveType } from "~/domain/selling-type";
import type { OrderRequest } from "~/v5/contract/order-request";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import type { Quote } from "./quote";

/** Using the wallet forces cash for what is due. With nothing due, there is nothing to choose. */
export function requirePaymentType(
  { file }: Branch,
  { payment_type }: OrderRequest,
  { way, totals }: Quote,
  terms: readonly OnlineTerms[],
): number {
  const { cash = false, credit = false } =
    (isReserveType(way) ? file.reservations : file.selling[way]) ?? {};
  const methods = methodsForAmount(
    allowedPayments(file.payments, { cash, credit }),
    terms,
    totals.due,
  );
  if (totals.due === 0 || (totals.wallet > 0 && methods.includes("cash"))) return PAYMENT_TYPE.cash;
  if (totals.wallet > 0)
    throw new Refused(
      "wallet_not_offered",
      "This venue takes no cash, so the wallet must cover the total",
    );
  const offered: number[] = methods.map((method) => PAYMENT_TYPE[method]);
  if (offered.includes(payment_type)) return payment_type;
  throw new Refused("payment_not_offered", `payment_type must be one of: ${offered.join(", ")}`);
}
