import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Report } from "../desk/report-screen";
import { OwnerPage } from "./frame";
import { OWNER_PATHS } from "./paths";
import type { OwnerReportView } from "./report.server";

export function OwnerReportScreen({ view }: { view: OwnerReportView }): ReactElement {
  const t = useTranslate();
  const { report, branch, scopes } = view;
  const { day } = report.shown;
  return (
    <OwnerPage view={view} hint={report.span}>
      {scopes.length > 0 && (
        <div className="owner-scopes">
          {scopes.map(({ id, name, to }) => (
            <Link
              key={id}
              to={to}
              className={id === branch ? "chip chip-on" : "chip no-print"}
              aria-current={id === branch || undefined}
            >
              {name}
            </Link>
          ))}
        </div>
      )}
      <Report view={report} />

      <form className="panel no-print" action={OWNER_PATHS.orders}>
        <h2>{t("owner.export")}</h2>
        <input type="hidden" name="branch" value={branch} />
        <div className="editor-fields">
          {(["from", "to"] as const).map((name) => (
            <Field
              key={`${name} ${day}`}
              id={name}
              name={name}
              type="date"
              label={t(`owner.${name}`)}
              defaultValue={day}
            />
          ))}
        </div>
        <button type="submit" className="button button-soft">
          {t("owner.download")}
        </button>
      </form>
    </OwnerPage>
  );
}
