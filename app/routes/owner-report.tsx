import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadOwnerReport } from "~/features/owner/report.server";
import { OwnerReportScreen } from "~/features/owner/report-screen";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadOwnerReport;

export default function OwnerReportRoute(): ReactElement {
  return <OwnerReportScreen view={useLoaderData<typeof loader>()} />;
}
