import { Form, Link, useLocation } from "@remix-run/react";
import { Search } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { useVenue } from "../shell/use-shell";
import { activeFilters, FilterFields } from "./filters";
import type { MenuView } from "./menu.server";

export function MenuTools({ filters }: Pick<MenuView, "filters">): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const { pathname } = useLocation();
  const active = activeFilters(filters);
  const labels = active.map((option) =>
    filters?.diets.includes(option) ? option.label : t("menu.withoutOne", { name: option.label }),
  );
  return (
    <div className="menu-tools">
      <Link className="chip" to={paths.search}>
        <Search />
        {t("common.search")}
      </Link>
      {filters && (
        <Form key={labels.join()} action={pathname} preventScrollReset>
          <FilterFields filters={filters}>
            <button type="submit" className="button">
              {t("menu.applyFilters")}
            </button>
          </FilterFields>
        </Form>
      )}
      {active.length > 0 && (
        <p className="active-filters">
          <span role="status">{labels.join(t("common.listSeparator"))}</span>
          <Link className="text-button" to={`${pathname}?filter=`} preventScrollReset>
            {t("menu.clearFilters")}
          </Link>
        </p>
      )}
    </div>
  );
}
