import type { Money } from "~/domain/money";

export interface WalletOffer {
  /** The balance, less what the currency cannot be paid in. */
  readonly usable: Money;
  readonly isPractice: boolean;
  readonly isOn: boolean;
  readonly takesCash: boolean;
}

/** What is left after the wallet is paid in cash, so with no cash the wallet must cover it all. */
export function offersWallet(wallet: WalletOffer | undefined, total: Money): wallet is WalletOffer {
  return wallet !== undefined && total > 0 && (wallet.takesCash || wallet.usable >= total);
}

export function walletShare(wallet: WalletOffer | undefined, total: Money): Money {
  return offersWallet(wallet, total) && wallet.isOn ? Math.min(total, wallet.usable) : 0;
}
