import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import type { Board } from "~/v5/client/desk-client.server";
import { orErrorScreen } from "../venue/api-errors.server";

export function fromDesk<Value>(context: RequestContext, call: Promise<Value>): Promise<Value> {
  return orErrorScreen(context, call, "desk.lostContact");
}

export function deskVenue(context: RequestContext, { referenceId }: Board): Promise<Venue> {
  return fromDesk(context, context.publicApi.venue(referenceId));
}
