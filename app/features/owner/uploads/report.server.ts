import type { RequestContext } from "~/edge/context";
import { ImportReport } from "~/importing/report";
import type { RemarkView } from "./view";

const SUBJECTS_SHOWN = 30;

/** A doubt is settled by a field of the form, which its message names. */
export function newReport({ t }: RequestContext): ImportReport {
  return new ImportReport(t, {
    decimal: t("owner.decimal"),
    columns: t("owner.columns"),
    location: t("owner.location"),
    encoding: t("owner.encoding"),
    replace: t("owner.replace"),
  });
}

export function remarksOf(report: ImportReport): RemarkView[] {
  return report.remarks().map(({ heading, subjects }) => ({
    heading,
    subjects: subjects.slice(0, SUBJECTS_SHOWN),
    count: subjects.length,
  }));
}
