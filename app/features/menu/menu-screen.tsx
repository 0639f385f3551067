import { Link } from "@remix-run/react";
import { BookOpen } from "lucide-react";
import type { ReactElement } from "react";
import { TypeIcon } from "~/kit/type-icon";
import { EmptyState } from "~/ui/empty-state";
import { useTranslate } from "~/ui/messages";
import { Banners } from "../banners/banners";
import { VenueIntroduction } from "../hero/hero";
import { LiveOrders } from "../order/live-orders";
import { useVenue } from "../page/use-shell";
import { PlanBar } from "../plan/plan-bar";
import { StructuredData } from "../seo/structured-data";
import { CategoryBar } from "./category-bar";
import { activeFilters, MenuTools } from "./filters";
import { Listing } from "./listing";
import type { MenuView } from "./menu.server";

export function MenuScreen({
  menu,
  refusal,
}: {
  menu: MenuView;
  refusal: string | undefined;
}): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const isFiltered = activeFilters(menu.filters).length > 0;
  return (
    <div className="menu">
      <div className="menu-head">
        <VenueIntroduction {...menu.introduction} />
        {menu.types.length > 1 && (
          <nav className="type-switch" aria-label={t("menu.orderType")}>
            {menu.types.map(({ kind, name, href }) => (
              <Link key={kind} to={href} aria-current={href === paths.menu ? "page" : undefined}>
                <TypeIcon kind={kind} />
                {name}
              </Link>
            ))}
          </nav>
        )}
      </div>
      <LiveOrders orders={menu.liveOrders} />
      <PlanBar links={menu.planLinks} />
      <Banners banners={menu.banners} />
      <CategoryBar categoryLinks={menu.categoryLinks} sections={menu.sections} />
      <Listing
        sections={menu.sections}
        refusal={refusal}
        head={<MenuTools filters={menu.filters} />}
      >
        {menu.empty && (
          <EmptyState icon={<BookOpen />} {...menu.empty}>
            {!isFiltered && menu.types.length > 1 && (
              <Link className="button" to={paths.home}>
                {t("common.goHome")}
              </Link>
            )}
          </EmptyState>
        )}
        {menu.calorieNote && <p className="hint">{menu.calorieNote}</p>}
        {menu.pageLinks.map(({ label, href }) => (
          <Link key={href} className="button button-soft" to={href}>
            {label}
          </Link>
        ))}
      </Listing>
      <StructuredData />
    </div>
  );
}
