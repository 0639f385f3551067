import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { replaceWith } from "~/edge/responses";
import { pageAfter, requireReturned } from "~/ordering/payment.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { venue, transaction } = await requireReturned(args);
  return replaceWith(await pageAfter(args.context, venue, transaction));
}

/** A screen only so that a failure shows in the venue's layout, with a way to try again. */
export default function PaymentReturnRoute(): null {
  return null;
}
