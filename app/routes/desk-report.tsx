import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DeskError } from "~/features/desk/desk-error";
import { loadReport } from "~/features/desk/report.server";
import { ReportScreen } from "~/features/desk/report-screen";

export const loader = loadReport;
export const ErrorBoundary = DeskError;

export default function DeskReportRoute(): ReactElement {
  return <ReportScreen view={useLoaderData<typeof loader>()} />;
}
