import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { sellingTypeOf } from "~/domain/selling-type";
import type { BranchListing } from "~/domain/venue";
import { ifAnswered } from "~/kit/api-errors.server";
import { type OpenStatus, openStatusOf } from "~/kit/open-status.server";
import { venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { typeChoice } from "~/kit/type-names.server";
import { requireVenue, wayInUse } from "~/shop/guards.server";

interface BranchRow {
  readonly name: string;
  readonly address: string;
  readonly types: string;
  readonly status: OpenStatus | undefined;
  readonly isCurrent: boolean;
  readonly href: string;
}

export interface BranchesView extends Screen {
  readonly branches: readonly BranchRow[];
}

export async function loadBranches(args: LoaderFunctionArgs): Promise<BranchesView> {
  const { context } = args;
  const { t } = context;
  const venue = await requireVenue(args);
  const wanted = sellingTypeOf(wayInUse(args, venue));
  const listed: readonly BranchListing[] =
    (await ifAnswered(context.publicApi.branches(venue))) ??
    venue.branches.map((branch) => ({
      ...branch,
      address: "",
      sellingTypes: [],
      hours: {},
      pausedUntil: 0,
    }));

  const row = ({
    branchId,
    branchName,
    referenceId,
    address,
    sellingTypes,
    hours,
    pausedUntil,
  }: BranchListing): BranchRow => {
    // Straight to the menu, which names the cart's lines that the branch does not have.
    const type = sellingTypes.includes(wanted) ? wanted : (sellingTypes[0] ?? wanted);
    return {
      name: branchName,
      address,
      types: sellingTypes.map((each) => typeChoice(t, venue, each).name).join(" · "),
      status: hours[type] && openStatusOf(context, { ...venue, pausedUntil }, hours[type]),
      isCurrent: branchId === venue.branchId,
      href: venuePath(referenceId, type),
    };
  };
  context.page.markPublic();
  return {
    title: pageTitle(t("more.branches"), venue.name),
    branches: listed.map(row),
  };
}
