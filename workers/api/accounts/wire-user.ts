import { eq } from "drizzle-orm";
import type { Language } from "~/domain/language";
import { currencyOf, type Money, toDecimal } from "~/domain/money";
import type { WireUser } from "~/v5/contract/account";
import { locations } from "../db/tables/customers";
import { wirePlace } from "../places/wire-place";
import type { Services } from "../runtime/services";
import { requireBranchesOfBusiness } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { amountOnHold, walletHistory } from "../wallet/ledger";
import { wirePackages } from "../wallet/packages";
import type { Customer } from "./tokens";

export async function wireUser(
  services: Services,
  customer: Customer,
  language: Language | undefined,
  historyPage?: number,
): Promise<WireUser> {
  const { db } = services;
  const [[branch], places, onHold, history] = await Promise.all([
    requireBranchesOfBusiness(services, customer.businessId),
    db.select().from(locations).where(eq(locations.customerId, customer.id)).orderBy(locations.id),
    amountOnHold(db, customer.id),
    historyPage ? walletHistory(db, customer.id, historyPage) : { rows: [], hasMore: false },
  ]);
  const present = presenterFor(branch, language);
  const decimal = (amount: Money): number => toDecimal(amount, currencyOf(branch.file.currency));
  const usual = places.find(({ isDefault }) => isDefault) ?? places[0];
  return {
    id: customer.id,
    business_id: customer.businessId,
    name: customer.name,
    email: customer.email,
    phone: customer.phone ?? "",
    has_password: customer.passwordHash !== null,
    locations: places.map(({ id, label, phone, destination }) => ({
      id,
      label,
      phone,
      default: id === usual?.id,
      ...wirePlace(destination, present.text),
    })),
    wallet: {
      wallet_feature_enabled: branch.file.wallet !== undefined,
      availablePackages: wirePackages(present),
      policy: present.text(branch.file.wallet?.policy),
      balance: [{ amount: decimal(customer.balance) }],
      onHoldBalance: decimal(onHold),
      creditHistory: history.rows.map(({ kind, amount, createdAt, orderId, number, purchase }) => ({
        kind,
        amount: decimal(amount),
        created_at: createdAt,
        order: orderId && number ? { id: orderId, number } : null,
        package_name: present.text(purchase?.name),
      })),
      has_more_history: history.hasMore,
    },
  };
}
