import { LIMITS } from "~/domain/limits";
import type { MessageKey } from "~/domain/messages";
import type { RequestContext } from "~/edge/context";
import { ImportReport } from "~/importing/report";
import type { RemarkView } from "./view";

const SUBJECTS_SHOWN = 8;

/** A doubt is settled by a field of the form, which its message names. */
export function newReport({ t }: RequestContext): ImportReport {
  const field = (label: MessageKey): string => t("owner.quoted", { name: t(label) });
  return new ImportReport(
    t,
    {
      decimal: field("owner.decimal"),
      columns: field("owner.columns"),
      location: field("owner.location"),
      encoding: field("owner.encoding"),
      replace: field("owner.replace"),
    },
    { ...LIMITS, ...LIMITS.uploadedSheet },
  );
}

export function remarksOf(report: ImportReport): RemarkView[] {
  return report.remarks().map(({ heading, subjects }) => ({
    heading,
    subjects: subjects.slice(0, SUBJECTS_SHOWN),
    count: subjects.length,
  }));
}
