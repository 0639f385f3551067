import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { requireOrder } from "~/features/order/guards.server";
import { progressVersion } from "~/features/order/progress.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { venue, order } = await requireOrder(args);
  return Response.json(progressVersion(venue, order, args.context.now));
}
