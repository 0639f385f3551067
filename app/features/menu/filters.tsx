import { Form, Link, useLocation } from "@remix-run/react";
import { Search, SlidersHorizontal } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { useTranslate } from "~/ui/messages";
import { useCart } from "../cart/use-cart";
import { useVenue } from "../page/use-shell";
import type { FilterOption, FiltersView } from "./filters.server";
import type { MenuView } from "./menu.server";

export function activeFilters(filters: FiltersView | undefined): FilterOption[] {
  return [...(filters?.diets ?? []), ...(filters?.allergens ?? [])].filter(({ isOn }) => isOn);
}

/**
 * A page that Back restored, or a tab left behind another, may list dishes that the filter has since
 * ruled out. Such a page asks for its cart again, and that answer names the filter.
 */
export function useCurrentFilter(filters: FiltersView | undefined): void {
  const current = useCart().answer?.filter;
  const isOutdated = current !== undefined && current !== (filters?.seen ?? "");
  useEffect(() => {
    if (isOutdated) location.reload();
  }, [isOutdated]);
}

/** Its form is posted, so that no address in the history can undo it, and stops the browser from putting old ticks back. */
export function FilterFields({ filters }: { filters: FiltersView }): ReactElement {
  const t = useTranslate();
  const labels = activeFilters(filters).map((option) =>
    filters.diets.includes(option) ? option.label : t("menu.withoutOne", { name: option.label }),
  );
  // A tick that was never applied must not look as if it held on the next menu.
  const { pathname } = useLocation();
  return (
    <div key={`${pathname} ${filters.seen}`}>
      <input type="hidden" name="seen" value={filters.seen} />
      <details className="filters" suppressHydrationWarning>
        <summary className={labels.length > 0 ? "chip chip-on" : "chip"}>
          <SlidersHorizontal />
          {t("menu.filters")}
        </summary>
        <div className="panel">
          <Choices name="diet" legend={t("menu.diet")} options={filters.diets} />
          <Choices name="without" legend={t("menu.without")} options={filters.allergens} />
          {filters.allergens.length > 0 && <p className="hint">{t("menu.allergenCaution")}</p>}
          <button type="submit" className="button" name="intent" value="set-filter">
            {t("menu.applyFilters")}
          </button>
        </div>
      </details>
      {labels.length > 0 && (
        <p className="active-filters">
          <span role="status">{labels.join(t("common.listSeparator"))}</span>
          <button type="submit" className="text-button" name="intent" value="clear-filter">
            {t("menu.clearFilters")}
          </button>
        </p>
      )}
    </div>
  );
}

function Choices({
  name,
  legend,
  options,
}: {
  name: string;
  legend: string;
  options: readonly FilterOption[];
}): ReactElement | null {
  if (options.length === 0) return null;
  return (
    <fieldset>
      <legend>{legend}</legend>
      {options.map(({ value, label, isOn }) => (
        <label key={value} className="option">
          <input type="checkbox" name={name} value={value} defaultChecked={isOn} />
          <span>{label}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function MenuTools({ filters }: Pick<MenuView, "filters">): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  useCurrentFilter(filters);
  const label = (
    <>
      <Search />
      {t("common.search")}
    </>
  );
  if (!filters)
    return (
      <div className="menu-tools">
        <Link className="chip" to={paths.search}>
          {label}
        </Link>
      </div>
    );
  // Search sends the form, so that it takes along what is ticked. Enter presses the unseen button.
  return (
    <Form className="menu-tools" method="post" autoComplete="off" preventScrollReset>
      <button
        type="submit"
        className="unseen"
        name="intent"
        value="set-filter"
        tabIndex={-1}
        aria-hidden
      />
      <button type="submit" className="chip" name="intent" value="search" formAction={paths.search}>
        {label}
      </button>
      <FilterFields filters={filters} />
    </Form>
  );
}
