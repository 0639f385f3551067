import type { Account, WalletPackage } from "~/domain/account";
import { type Currency, fromDecimal, fromSignedDecimal, sum } from "~/domain/money";
import type { SentPasscode } from "~/domain/passcode";
import type { WireOtp, WirePackage, WireUser } from "../contract/account";
import { toAddress, toPin } from "./address";

export function toPackage(
  { price, credit, ...names }: WirePackage,
  currency: Currency,
): WalletPackage {
  return { ...names, price: fromDecimal(price, currency), credit: fromDecimal(credit, currency) };
}

export function toSentPasscode({ request_id, channel, resend_in, printed }: WireOtp): SentPasscode {
  return { requestId: request_id, channel, resendSeconds: resend_in, isPrinted: printed };
}

export function toAccount({ wallet, ...user }: WireUser, currency: Currency): Account {
  return {
    id: user.id,
    businessId: user.business_id,
    name: user.name,
    email: user.email,
    phone: user.phone,
    phoneStatus: user.phone_status ?? undefined,
    hasEarlierAccount: user.has_earlier_account,
    hasPassword: user.has_password,
    locations: user.locations.map(({ id, label, phone, address, ...place }) => ({
      id,
      label,
      phone,
      isDefault: place.default,
      areaName: place.area_name,
      whereabouts: {
        areaId: place.area_id ?? undefined,
        pin: toPin(address ?? {}),
        country: place.shipping_country || undefined,
      },
      address: toAddress(address ?? {}),
    })),
    wallet: {
      balance: sum(wallet.balance.map(({ amount }) => fromDecimal(amount, currency))),
      isPractice: wallet.practice,
      lapsedPractice: fromDecimal(wallet.lapsed_practice ?? 0, currency),
      onHold: fromDecimal(wallet.onHoldBalance ?? 0, currency),
      history: wallet.creditHistory.map(
        ({ kind, amount, created_at, order, package_name, practice }) => ({
          isPractice: practice,
          kind,
          amount: fromSignedDecimal(amount, currency),
          at: Date.parse(created_at),
          order: order ?? undefined,
          packageName: package_name,
        }),
      ),
      hasMoreHistory: wallet.has_more_history,
    },
  };
}
