import { eq } from "drizzle-orm";
import type { PhoneStatus } from "~/domain/account";
import type { Language } from "~/domain/language";
import { currencyOf, type Money, toDecimal } from "~/domain/money";
import type { WireUser } from "~/v5/contract/account";
import type { Customer } from "../auth/tokens";
import { locations } from "../db/tables/customers";
import { isPractising } from "../gateways/accounts";
import { amountOnHold, spendableOf, walletHistory } from "../ledger/wallet";
import { wirePackages } from "../payments/wallet-packages";
import { wirePlace } from "../places/wire-place";
import type { Services } from "../runtime/services";
import { requireBranchesOfBusiness } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { earlierAccountsOf } from "./phone-holders";

export function phoneStatusOf({ isVerified, hasLostPhone }: Customer): PhoneStatus {
  if (hasLostPhone) return "lost";
  return isVerified ? "proved" : "unproved";
}

export async function wireUser(
  services: Services,
  customer: Customer,
  language: Language | undefined,
  historyPage?: number,
): Promise<WireUser> {
  const { db } = services;
  const practising = await isPractising(services, customer.businessId);
  const [[branch], places, onHold, history, earlier] = await Promise.all([
    requireBranchesOfBusiness(services, customer.businessId),
    db.select().from(locations).where(eq(locations.customerId, customer.id)).orderBy(locations.id),
    amountOnHold(db, customer.id, practising),
    historyPage ? walletHistory(db, customer.id, historyPage) : { rows: [], hasMore: false },
    earlierAccountsOf(db, customer),
  ]);
  const present = presenterFor(branch, language);
  const decimal = (amount: Money): number => toDecimal(amount, currencyOf(branch.file.currency));
  const spendable = spendableOf(customer, practising);
  const usual = places.find(({ isDefault }) => isDefault) ?? places[0];
  return {
    id: customer.id,
    business_id: customer.businessId,
    name: customer.name,
    email: customer.email,
    phone: customer.phone ?? "",
    phone_status: phoneStatusOf(customer),
    has_earlier_account: earlier.length > 0,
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
      balance: [{ amount: decimal(spendable.amount) }],
      practice: practising && (spendable.practice > 0 || onHold > 0),
      lapsed_practice: decimal(customer.balance - spendable.amount),
      onHoldBalance: decimal(onHold),
      creditHistory: history.rows.map(
        ({ kind, amount, createdAt, orderId, number, purchase, isPractice }) => ({
          kind,
          practice: isPractice,
          amount: decimal(amount),
          created_at: createdAt,
          order: orderId && number ? { id: orderId, number } : null,
          package_name: present.text(purchase?.name),
        }),
      ),
      has_more_history: history.hasMore,
    },
  };
}
