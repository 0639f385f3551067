import { and, eq } from "drizzle-orm";
import { currencyOf, fromDecimal } from "~/domain/money";
import type { WirePackage } from "~/v5/contract/account";
import type { PurchaseRequest } from "~/v5/contract/transaction";
import { type Customer, requireSameBusiness } from "../auth/tokens";
import { atomically, retryOnStaleRead } from "../db/batch";
import { violates } from "../db/errors";
import { payments } from "../db/tables/payments";
import { newPayment, type Payment, requirePayment } from "../ledger/payments";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { randomSecret } from "../secrets/digest";
import { requireBranchById, stillPublished } from "../venues/find-branch";
import type { Presenter } from "../venues/presenter";

export function wirePackages({ branch, text }: Presenter): WirePackage[] {
  return branch.catalog.packages.map(({ id, name, description, price, credit = price }) => ({
    id,
    name: text(name),
    description: text(description),
    price,
    credit,
  }));
}

/** Only opens a payment. The wallet is credited when that is captured. */
export function orderPackage(
  services: Services,
  customer: Customer,
  request: PurchaseRequest,
): Promise<Payment> {
  return retryOnStaleRead(() => orderOnce(services, customer, request));
}

async function orderOnce(
  services: Services,
  customer: Customer,
  request: PurchaseRequest,
): Promise<Payment> {
  const { db } = services;
  const branch = await requireBranchById(services, request.branch_id);
  requireSameBusiness(customer, branch);
  const chosen = branch.catalog.packages.find(({ id }) => id === request.package_id);
  if (!chosen) throw new Refused("not_found", "There is no such package");
  const { name, price, credit = price } = chosen;
  const {
    expected_price = price,
    expected_credit = credit,
    idempotency_key: idempotencyKey = randomSecret(),
  } = request;
  if (expected_price !== price || expected_credit !== credit)
    throw new Refused("total_changed", `The package now gives ${credit} for ${price}`);

  const currency = currencyOf(branch.file.currency);
  const payment = {
    businessId: branch.businessId,
    branchId: branch.id,
    customerId: customer.id,
    idempotencyKey,
    purchase: { name, credit: fromDecimal(credit, currency) },
    amount: fromDecimal(price, currency),
    currency: currency.code,
  };
  await atomically(db, [stillPublished(db, branch), ...newPayment(db, payment)]).catch(
    (error: unknown) => {
      if (!violates(error, "UNIQUE constraint")) throw error;
    },
  );
  return requirePayment(
    db,
    and(eq(payments.customerId, customer.id), eq(payments.idempotencyKey, idempotencyKey)),
  );
}
