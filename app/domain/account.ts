import type { Address } from "./address";
import type { Whereabouts } from "./destination";
import { HOUR_MS } from "./duration";
import type { Money } from "./money";

/** A number is proved by a passcode. An unproved one is lost when someone else proves it, or staff free it. */
export const PHONE_STATUSES = ["proved", "unproved", "lost"] as const;

export type PhoneStatus = (typeof PHONE_STATUSES)[number];

export const RESET_LINK_MS = HOUR_MS;

export const WALLET_ENTRY_KINDS = [
  "top_up",
  "order",
  "refund",
  "closed",
  "cashback",
  "tab",
  "tab_refund",
] as const;

export type WalletEntryKind = (typeof WALLET_ENTRY_KINDS)[number];

export interface WalletEntry {
  readonly kind: WalletEntryKind;
  /** Negative when money left the wallet. */
  readonly amount: Money;
  readonly at: number;
  readonly order: { readonly id: number; readonly number: number } | undefined;
  readonly packageName: string;
  readonly isPractice: boolean;
}

export interface Wallet {
  readonly balance: Money;
  /** It holds money from the practice gateway. */
  readonly isPractice: boolean;
  /** Practice money that has left the balance. */
  readonly lapsedPractice: Money;
  /** Taken for orders that the venue has yet to accept. It is not part of the balance. */
  readonly onHold: Money;
  readonly history: readonly WalletEntry[];
  readonly hasMoreHistory: boolean;
}

export interface WalletPackage {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly price: Money;
  readonly credit: Money;
}

export interface SavedLocation {
  readonly id: number;
  readonly label: string;
  readonly isDefault: boolean;
  readonly areaName: string;
  readonly whereabouts: Whereabouts;
  readonly address: Address;
  readonly phone: string;
}

export interface Account {
  readonly id: number;
  readonly businessId: number;
  readonly name: string;
  readonly email: string;
  readonly phone: string;
  /** Another v5 server does not say. */
  readonly phoneStatus: PhoneStatus | undefined;
  /** One was made with the same number and a password, perhaps by the same person. */
  readonly hasEarlierAccount: boolean;
  readonly hasPassword: boolean;
  readonly locations: readonly SavedLocation[];
  readonly wallet: Wallet;
}

export interface Login {
  readonly token: string;
  readonly account: Account;
}
