import { Link } from "@remix-run/react";
import { Search } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { useVenue } from "../page/use-shell";
import { FilterForm } from "./filters";
import type { MenuView } from "./menu.server";

export function MenuTools({ filters }: Pick<MenuView, "filters">): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  return (
    <div className="menu-tools">
      <Link className="chip" to={paths.search}>
        <Search />
        {t("common.search")}
      </Link>
      {filters && <FilterForm filters={filters} />}
    </div>
  );
}
