import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { isSecret } from "~/edge/parameters";
import { errorScreen, seeOther } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import { Invalid } from "~/kit/forms.server";
import type { BoardHead, DeskClient } from "~/v5/client/desk-client.server";
import type { DeskFeature } from "~/v5/contract/desk";
import { DESK_PATHS } from "./paths";

/** A venue's own domain may run that owner's scripts, which must not reach a desk. */
export function requirePlatformHost({ isPlatformHost }: RequestContext): void {
  if (!isPlatformHost) throw errorScreen(404);
}

/** The desk that this browser has the key to. Without one, or once it is revoked, it asks for a key. */
export function requireDesk(context: RequestContext): DeskClient {
  requirePlatformHost(context);
  const token = context.visitor.deskKey.get();
  if (!token) throw seeOther(DESK_PATHS.open);
  const onDenied = (): never => {
    closeDesk(context);
    throw seeOther(DESK_PATHS.open);
  };
  return context.personalApi.as({ token, onDenied }).desk;
}

/** Exchanges a key for a cookie, or throws why not. */
export async function openDesk(
  { personalApi, visitor, t }: RequestContext,
  typed: string,
): Promise<void> {
  const token = typed.trim();
  const onDenied = (): never => {
    throw new Invalid([{ message: t("desk.wrongKey"), field: "key" }]);
  };
  if (!isSecret(token)) onDenied();
  await personalApi.as({ token, onDenied }).desk.head();
  visitor.deskKey.set(token);
}

export function closeDesk({ visitor }: RequestContext): void {
  visitor.deskKey.clear();
}

export function fromDesk<Value>(context: RequestContext, call: Promise<Value>): Promise<Value> {
  return orErrorScreen(context, call, "desk.lostContact");
}

/** What every page of the desk needs to know of its branch. */
export interface DeskBranch extends BoardHead {
  readonly venue: Venue;
}

export async function deskBranch(context: RequestContext, head: BoardHead): Promise<DeskBranch> {
  return { ...head, venue: await fromDesk(context, context.publicApi.venue(head.referenceId)) };
}

/** A page that needs a call which this server lacks is not found. */
export async function requireBranch(
  context: RequestContext,
  feature?: DeskFeature,
): Promise<DeskBranch> {
  const head = await fromDesk(context, requireDesk(context).head());
  if (feature && !head.features.includes(feature)) throw errorScreen(404);
  return deskBranch(context, head);
}
