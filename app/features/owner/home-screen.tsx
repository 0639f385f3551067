import { Link } from "@remix-run/react";
import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { OwnerPage } from "./frame";
import type { OwnerHomeView } from "./home.server";
import { editorPath, OWNER_PATHS } from "./paths";

export function OwnerHomeScreen({ view }: { view: OwnerHomeView }): ReactElement {
  const t = useTranslate();
  const groups = [
    {
      menu: t("owner.menu"),
      options: t("desk.options"),
      photos: t("owner.photos"),
      sheet: t("owner.sheet"),
    },
    {
      hours: t("owner.hours"),
      zones: t("owner.zones"),
      offers: t("owner.offers"),
      venue: t("owner.venue"),
    },
    {
      report: t("owner.report"),
      codes: t("owner.codes"),
      desks: t("owner.desks"),
      history: t("owner.history"),
    },
  ];
  const paths: Record<string, string> = { ...OWNER_PATHS, venue: editorPath("venue") };
  return (
    <OwnerPage view={view} hint={t("owner.homeHint")}>
      {groups.map((group) => (
        <ul key={Object.keys(group).join()} className="owner-rows">
          {Object.entries(group).map(([name, label]) => (
            <li key={name}>
              <Link to={paths[name] ?? ""}>
                <strong>{label}</strong>
                <ChevronRight className="directional" />
              </Link>
            </li>
          ))}
        </ul>
      ))}
      <a className="button button-soft" href={view.site}>
        {t("owner.viewSite")}
      </a>
      <form method="post" action={OWNER_PATHS.open}>
        <button type="submit" className="text-button quiet" name="intent" value="log-out">
          {t("account.logOut")}
        </button>
      </form>
    </OwnerPage>
  );
}
