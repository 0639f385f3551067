import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { orErrorScreen } from "~/kit/api-errors.server";
import type { Board } from "~/v5/client/desk-client.server";

export function fromDesk<Value>(context: RequestContext, call: Promise<Value>): Promise<Value> {
  return orErrorScreen(context, call, "desk.lostContact");
}

export function deskVenue(context: RequestContext, { referenceId }: Board): Promise<Venue> {
  return fromDesk(context, context.publicApi.venue(referenceId));
}
