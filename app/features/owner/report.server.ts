import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { orErrorScreen } from "~/kit/api-errors.server";
import { dayIn } from "../desk/lists.server";
import { type ReportView, reportView } from "../desk/report.server";
import type { OwnerScreen } from "./frame";
import { ownerScreen, requireOwner, requireVenue } from "./owner.server";
import { OWNER_PATHS } from "./paths";

export interface OwnerReportView extends OwnerScreen {
  readonly report: ReportView;
  readonly branch: string;
  /** The whole business and each branch, if it has several. */
  readonly scopes: readonly { readonly id: string; readonly name: string; readonly to: string }[];
}

export async function loadOwnerReport({
  context,
  params: { branch },
}: LoaderFunctionArgs): Promise<OwnerReportView> {
  const { t, pageUrl } = context;
  const { api, business } = requireOwner(context);
  const [venue, day] = await Promise.all([
    requireVenue(context),
    orErrorScreen(context, api.report(business, branch, dayIn(pageUrl))),
  ]);
  const { branches } = venue.source;
  const scopes = [
    { id: "", name: t("owner.allBranches") },
    ...branches.map(({ id, name }) => ({ id, name: venue.word(name) })),
  ];
  return {
    ...ownerScreen(context, venue, t("owner.report")),
    report: reportView(context, venue, day),
    branch: branch ?? "",
    scopes:
      branches.length > 1
        ? scopes.map((scope) => ({
            ...scope,
            to: `${OWNER_PATHS.report}${scope.id && `/${scope.id}`}?day=${day.day}`,
          }))
        : [],
  };
}
