import type { Account } from "~/domain/account";
import type { Cart } from "~/domain/cart";
import { floorToPayable } from "~/domain/money";
import type { OnlineTerms } from "~/domain/payment";
import type { RequestContext } from "~/edge/context";
import { type PasscodeView, passcodeView } from "../auth/passcode.server";
import { describeDestination, type PlaceText } from "../delivery/describe.server";
import { promiseOf, type TimePicker, timePickerOf } from "../schedule/picker.server";
import type { Shop } from "../venue/shop.server";
import type { Typed } from "./field-names";
import { type Questions, questionsOf } from "./questions.server";
import { rememberedFields } from "./remembered.server";
import type { WalletOffer } from "./wallet-share";

export interface OrderFormView extends Questions {
  readonly remembered: Typed;
  readonly place: PlaceText | undefined;
  readonly time: TimePicker | undefined;
  /** For an order that can only be for now. */
  readonly promise: string;
  readonly isGuest: boolean;
  readonly passcode: PasscodeView | undefined;
  readonly onlineTerms: readonly OnlineTerms[];
  readonly wallet: WalletOffer | undefined;
  readonly tips: { readonly offered: readonly number[]; readonly chosen: number };
}

export async function orderFormView(
  context: RequestContext,
  shop: Shop,
  cart: Cart,
  account: Account | undefined,
): Promise<OrderFormView> {
  const questions = await questionsOf(context, shop);
  const { venue } = shop;
  const usable =
    account && venue.wallet ? floorToPayable(account.wallet.balance, venue.currency) : 0;
  const destination = shop.delivery?.destination;
  return {
    ...questions,
    remembered: rememberedFields(context, shop, questions, cart, account),
    place: destination && describeDestination(context, shop, destination),
    time: timePickerOf(context, shop),
    promise: promiseOf(context, shop),
    isGuest: account === undefined,
    passcode: account ? undefined : passcodeView(context, venue, "guest"),
    onlineTerms: venue.onlineTerms,
    wallet:
      usable > 0
        ? {
            usable,
            isPractice: account?.wallet.isPractice === true,
            isOn: cart.useWallet,
            takesCash: questions.payments.includes("cash"),
          }
        : undefined,
    tips: { offered: venue.tipPercents, chosen: cart.tipPercent },
  };
}
