import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { requireOrder } from "~/features/order/guards.server";
import { progressVersion } from "~/features/order/progress.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return Response.json(progressVersion((await requireOrder(args)).order));
}
