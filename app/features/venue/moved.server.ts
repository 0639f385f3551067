import { redirectDocument } from "@remix-run/cloudflare";
import { isWebAddress } from "~/domain/social";
import type { RequestContext } from "~/edge/context";

/** Follows the API's `redirect` to a web address. One within the venue leads only from its home, or it would never end. */
export function requireNotMoved(
  { pageUrl, domainOwner }: RequestContext,
  referenceId: string,
  address: string | undefined,
): void {
  if (!address || !URL.canParse(address, pageUrl)) return;
  const target = new URL(address, pageUrl);
  const segmentsOf = ({ pathname }: URL): string[] =>
    pathname.toLowerCase().split("/").filter(Boolean);
  const [here, there] = [segmentsOf(pageUrl), segmentsOf(target)];
  const isWithin =
    target.host === pageUrl.host &&
    (domainOwner || [referenceId.toLowerCase(), here[0]].includes(there[0]));
  if (isWebAddress(target.href) && (!isWithin || (here.length <= 1 && there.length > 1)))
    throw redirectDocument(target.href);
}
