import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Account } from "~/domain/account";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { errorScreen, seeOther } from "~/edge/responses";
import { ifAnswered } from "~/kit/api-errors.server";
import { customerFacts, readablePhone } from "~/kit/customer-text.server";
import { markedMoneyText } from "~/kit/money-text.server";
import { withNotice } from "~/kit/notices.server";
import { orderPath, reservationPath, venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import type { DraftScope } from "~/kit/tab-draft";
import { instantLabel } from "~/kit/time-labels.server";
import { searchForLostOrder } from "~/ordering/lost-order.server";
import { settleCart } from "~/ordering/settle-cart.server";
import { accountAt, apiFor } from "~/shop/account.server";
import { requireVenue } from "~/shop/guards.server";
import { addressFacts } from "~/shop/place-text.server";
import { leaveTab } from "~/shop/tab.server";
import type { Fact } from "~/ui/fact-list";

interface AccountLink {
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
  readonly hasLostLogin: boolean;
  readonly draft: DraftScope;
  readonly loginPath: string;
  readonly orders: readonly RecentLink[];
  readonly reservations: readonly RecentLink[];
  readonly details: readonly Fact[] | undefined;
}

export async function loadAccount(args: LoaderFunctionArgs): Promise<AccountView> {
  const { context } = args;
  const { t } = context;
  const venue = await requireVenue(args);
  const memory = context.visitor.at(venue);
  const wasLoggedIn = memory.login !== undefined;
  const account = await accountAt(context, venue);
  const details = memory.details.get();
  const [place] = memory.places.get().typed;
  const hasDetails = !account && Boolean(details.name || details.phone || place);
  const when = (instant: number): string => instantLabel(context, venue, instant, "dateAndTime");
  return {
    title: pageTitle(t("tab.profile"), venue.name),
    customer: account && {
      name: account.name,
      phone: readablePhone(account.phone),
      links: linksOf(context, venue, account),
    },
    hasLostLogin: wasLoggedIn && !account,
    draft: memory.draftScope,
    loginPath: venuePath(venue.referenceId, "login"),
    orders: memory.orders.get().map(({ id, number, placedAt }) => ({
      name: t("order.title", { number }),
      placedAt: when(placedAt),
      href: orderPath(venue.referenceId, id),
    })),
    reservations: memory.reservations.get().map(({ id, number, from }) => ({
      name: t("reservation.title", { number }),
      placedAt: when(from),
      href: reservationPath(venue.referenceId, id),
    })),
    details: hasDetails
      ? [...customerFacts(t, details), ...addressFacts(t, place?.address ?? {})]
      : undefined,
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
    await logOut(context, venue);
    return seeOther(withNotice(path, "loggedOut"));
  }
  if (intent !== "forget-details") throw errorScreen(400);
  context.visitor.at(venue).forgetDetails();
  return seeOther(path);
}

/** The token is revoked if the API can be reached, and forgotten either way. */
async function logOut(context: RequestContext, venue: Venue): Promise<void> {
  const memory = context.visitor.at(venue);
  if (!memory.login) return;
  // Afterwards nothing could find it, and its lines would be ordered again.
  const { lost } = await searchForLostOrder(context, { venue });
  if (lost) {
    memory.rememberOrder(lost.order, lost.source);
    settleCart(context, venue, lost.order);
  }
  if (memory.tab.get()?.customerId) await ifAnswered(leaveTab(context, venue));
  await ifAnswered(apiFor(context, venue).accounts.logOut());
  memory.handOver();
}
