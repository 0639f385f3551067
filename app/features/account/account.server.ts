import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Account } from "~/domain/account";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { errorScreen, seeOther } from "~/edge/responses";
import type { Fact } from "~/ui/fact-list";
import { accountAt } from "../auth/guards.server";
import { forgetCustomer, logOut } from "../auth/logout.server";
import { sessionAt } from "../auth/session.server";
import { PHONES_COOKIE } from "../auth/verified-phones.server";
import { resetDelivery, savedDelivery } from "../delivery/cookie.server";
import { addressFacts } from "../delivery/describe.server";
import { recentOrders } from "../order/recent-orders.server";
import { recentReservations } from "../reservation/recent.server";
import { instantLabel } from "../schedule/labels.server";
import { withNotice } from "../shell/notices.server";
import { pageTitle, type Screen } from "../shell/screen";
import { requireVenue } from "../venue/guards.server";
import { markedMoneyText } from "../venue/money-text.server";
import { orderPath, reservationPath, venuePath } from "../venue/paths";
import { customerFacts, DETAILS_COOKIE, readablePhone } from "./details.server";

export interface AccountLink {
  readonly kind: "orders" | "reservations" | "wallet" | "locations" | "profile";
  readonly text: string;
  readonly href: string;
}

interface RecentLink {
  readonly name: string;
  readonly placedAt: string;
  readonly href: string;
}

export interface AccountView extends Screen {
  readonly customer:
    | { readonly name: string; readonly phone: string; readonly links: readonly AccountLink[] }
    | undefined;
  readonly loginPath: string;
  readonly orders: readonly RecentLink[];
  readonly reservations: readonly RecentLink[];
  readonly details: readonly Fact[] | undefined;
}

export async function loadAccount(args: LoaderFunctionArgs): Promise<AccountView> {
  const { context } = args;
  const { t, cookies } = context;
  const venue = await requireVenue(args);
  const account = await accountAt(context, venue);
  const details = account ? undefined : cookies.read(DETAILS_COOKIE);
  const when = (instant: number): string => instantLabel(context, venue, instant, "dateAndTime");
  return {
    title: pageTitle(t("tab.profile"), venue.name),
    customer: account && {
      name: account.name,
      phone: readablePhone(account.phone),
      links: linksOf(context, venue, account),
    },
    loginPath: venuePath(venue.referenceId, "login"),
    orders: recentOrders(context, venue).map(({ id, number, placedAt }) => ({
      name: t("order.title", { number }),
      placedAt: when(placedAt),
      href: orderPath(venue.referenceId, id),
    })),
    reservations: recentReservations(context, venue).map(({ id, number, from }) => ({
      name: t("reservation.title", { number }),
      placedAt: when(from),
      href: reservationPath(venue.referenceId, id),
    })),
    details: details && [
      ...customerFacts(t, details),
      ...addressFacts(t, savedDelivery(context, venue).known[0]?.address ?? {}),
    ],
  };
}

function linksOf(context: RequestContext, venue: Venue, account: Account): AccountLink[] {
  const { t } = context;
  const link = (kind: AccountLink["kind"], text: string, ...path: string[]): AccountLink[] => [
    { kind, text, href: venuePath(venue.referenceId, ...path) },
  ];
  const balance = markedMoneyText(
    context,
    venue,
    account.wallet.balance,
    account.wallet.isPractice,
  );
  return [
    ...link("orders", t("account.ordersHint"), "orders", "history"),
    ...(venue.reservations
      ? link("reservations", t("account.reservationsHint"), "reservation", "history")
      : []),
    ...(venue.wallet ? link("wallet", balance, "wallet", "home") : []),
    ...(venue.sellingTypes.includes("delivery")
      ? link("locations", t("account.locationsHint"), "locations")
      : []),
    ...link("profile", t("account.profileHint"), "profile"),
  ];
}

export async function accountAction(args: ActionFunctionArgs): Promise<Response> {
  const { context } = args;
  const venue = await requireVenue(args);
  const intent = (await readForm(args.request)).get("intent");
  const path = venuePath(venue.referenceId, "account");
  if (intent === "log-out") {
    const session = sessionAt(context, venue);
    await logOut(context, venue);
    if (session) forgetCustomer(context, venue, session.customerId);
    return seeOther(withNotice(path, "loggedOut"));
  }
  if (intent !== "forget-details") throw errorScreen(400);
  context.cookies.clear(DETAILS_COOKIE);
  PHONES_COOKIE.clear(context.cookies);
  resetDelivery(context, venue);
  return seeOther(path);
}
