import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { OwnerScreen } from "./frame";
import { ownerScreen, requireVenue, siteOf } from "./owner.server";

export interface OwnerHomeView extends OwnerScreen {
  readonly site: string;
}

export async function loadOwnerHome({ context }: LoaderFunctionArgs): Promise<OwnerHomeView> {
  const venue = await requireVenue(context);
  const { name, branches } = venue.source;
  return {
    ...ownerScreen(context, venue, venue.word(name), ""),
    site: `${siteOf(context, venue)}/${branches[0]?.id}`,
  };
}
