import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Order, OrderAccess } from "~/domain/order";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { idFrom, isSecret } from "~/edge/parameters";
import { errorScreen, replaceWith, seeOther } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import { apiFor, loginPath } from "~/shop/account.server";
import { requireVenue } from "~/shop/guards.server";

/** An order or a reservation, and how this browser gets at it. */
interface Wanted<Value> {
  readonly id: string | null | undefined;
  readonly known: readonly OrderAccess[];
  load(id: number, secret: string | undefined): Promise<Value>;
  remember(value: Value): void;
}

/**
 * It opens for its customer, for the browser that made it, or by its link, whose secret is
 * exchanged for a cookie so that it does not stay in the address. An id alone opens nothing.
 */
export async function requireOwn<Value extends { businessId: number }>(
  context: RequestContext,
  venue: Venue,
  wanted: Wanted<Value>,
): Promise<Value> {
  const clean = new URL(context.pageUrl);
  const id = idFrom(wanted.id);
  const linkSecret = clean.searchParams.get("ref");
  const secret = linkSecret ?? wanted.known.find((each) => each.id === id)?.secret;
  if (id === undefined || (secret !== undefined && !isSecret(secret))) throw errorScreen(404);
  if (secret === undefined && !context.visitor.at(venue).login)
    throw replaceWith(loginPath(context, venue));
  const value = await orErrorScreen(context, wanted.load(id, secret));
  if (value.businessId !== venue.businessId) throw errorScreen(404);
  if (linkSecret === null) return value;
  wanted.remember(value);
  clean.searchParams.delete("ref");
  throw seeOther(clean.pathname + clean.search);
}

export async function requireOrder(
  args: LoaderFunctionArgs,
): Promise<{ venue: Venue; order: Order }> {
  const { context, params } = args;
  const venue = await requireVenue(args);
  const order = await requireOwn(context, venue, {
    id: params.orderId ?? context.pageUrl.searchParams.get("id"),
    known: context.visitor.at(venue).orders.get(),
    load: (id, secret) => apiFor(context, venue).order(id, secret),
    remember: (found) => context.visitor.at(venue).rememberOrder(found),
  });
  return { venue, order };
}
