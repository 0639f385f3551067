import type { Account } from "~/domain/account";
import type { Cart } from "~/domain/cart";
import { floorToPayable } from "~/domain/money";
import type { OnlineTerms } from "~/domain/payment";
import type { RequestContext } from "~/edge/context";
import type { BillView } from "~/kit/bill";
import { billView } from "~/kit/bill.server";
import { pageTitle, type Screen } from "~/kit/screen";
import type { DraftScope } from "~/kit/tab-draft";
import { typeChoice } from "~/kit/type-names.server";
import { quoteCart } from "~/ordering/quote.server";
import { placeFingerprint, shownOrderOf, writeShownOrder } from "~/ordering/shown-order.server";
import { accountAt, requireName } from "~/shop/account.server";
import { type PasscodeView, passcodeView } from "~/shop/passcode.server";
import { describeDestination, type PlaceText } from "~/shop/place-text.server";
import type { PricedCart } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import { trackCheckout } from "~/shop/tracking.server";
import { couponView } from "../cart/view.server";
import type { PlanLink } from "../plan/plan-bar";
import { planLinksOf } from "../plan/plan-links.server";
import { promiseOf, type TimePicker, timePickerOf } from "../schedule/picker.server";
import { type AddressKind, addressValues } from "./address-names";
import { type Questions, questionsOf } from "./order-schema.server";
import type { Typed } from "./remembered.server";
import { rememberedFields } from "./remembered.server";
import { startingAddresses } from "./remembered-address.server";
import type { WalletOffer } from "./wallet-share";
import { walletShare } from "./wallet-share";

export interface CheckoutView extends Screen {
  readonly where: string;
  readonly planLinks: readonly PlanLink[];
  readonly form: OrderFormView;
  readonly total: number;
  readonly bill: BillView;
  readonly seen: string;
  readonly leftOut: string;
  readonly notices: readonly string[];
}

export async function checkoutView(
  context: RequestContext,
  cached: Shop,
  cart: PricedCart,
): Promise<CheckoutView> {
  const { t } = context;
  const wasLoggedIn = context.visitor.at(cached.venue).login !== undefined;
  const account = await accountAt(context, cached.venue);
  requireName(cached.venue, account, cached.paths.checkout);
  const { shop, priced, bill, ...quoted } = await quoteCart(context, cached, cart);
  const notices =
    wasLoggedIn && !account ? [...quoted.notices, t("notice.sessionLost")] : quoted.notices;
  const form = await orderFormView(context, shop, priced.cart, account);
  const { total } = bill.totals;
  const wallet = walletShare(form.wallet, total);
  const { venue } = shop;
  const coupon = couponView(context, shop, priced);
  return {
    title: pageTitle(t("checkout.title"), venue.name),
    where: [typeChoice(t, venue, shop.way).name, venue.branchName].filter(Boolean).join(" · "),
    planLinks: shop.booking ? await planLinksOf(context, shop, shop.paths.checkout) : [],
    event: trackCheckout(context, venue, priced),
    form,
    total,
    bill: billView(context, { ...bill, totals: { ...bill.totals, wallet, due: total - wallet } }),
    seen: writeShownOrder(shownOrderOf(shop, priced.cart, total)),
    leftOut: priced.leftOut,
    notices: coupon?.isRefused ? [...notices, `${coupon.code} – ${coupon.message}`] : notices,
  };
}

export interface OrderFormView extends Questions {
  readonly remembered: Typed;
  /** As fields, so that ticking the gift box can swap them at once. */
  readonly addresses: Readonly<Record<AddressKind, Typed>>;
  readonly draft: DraftScope;
  readonly placeKey: string;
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
    account && venue.wallet && !questions.round
      ? floorToPayable(account.wallet.balance, venue.currency)
      : 0;
  const destination = shop.delivery?.destination;
  const { own, gift } = startingAddresses(context, shop, account);
  return {
    ...questions,
    remembered: rememberedFields(context, shop, questions, cart, account),
    addresses: { own: addressValues(own), gift: addressValues(gift) },
    draft: context.visitor.at(venue).openDraft(),
    placeKey: placeFingerprint(shop),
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
    tips: { offered: questions.round ? [] : venue.tipPercents, chosen: cart.tipPercent },
  };
}
