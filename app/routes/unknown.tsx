import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { errorScreen } from "~/edge/responses";
import { requireVenue } from "~/shop/guards.server";

/** A suspended venue says so at every one of its addresses. */
export async function loader(args: LoaderFunctionArgs): Promise<never> {
  await requireVenue(args);
  throw errorScreen(404);
}

export const action = loader;

export default function UnknownRoute(): null {
  return null;
}
