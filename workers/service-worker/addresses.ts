import type { Copy } from "./copies";

const CATEGORY_PAGE = /^(\/[^/]+\/[^/]+)\/(smart-)?\d+$/;

/** Of all the parameters, only the page's number is kept: the others may be a filter, a table or a coupon. */
export function pageOf({ pathname, searchParams }: URL): string {
  const number = Number(searchParams.get("page"));
  return number > 1 ? `${pathname}?page=${number}` : pathname;
}

/** On a venue's own domain, every address is that venue's. */
export function copiesOfVenue(copies: readonly Copy[], { pathname }: URL): Copy[] {
  const venueOf = (path: string): string | undefined => path.split("/")[1]?.toLowerCase();
  return copies.filter(({ page, home }) => home === "/" || venueOf(page) === venueOf(pathname));
}

/** The page's own copy, the whole menu for one of its categories, or the latest for a home or a paged menu's start. */
export function copyFor(copies: readonly Copy[], url: URL): Copy | undefined {
  const path = url.pathname.toLowerCase();
  const wanted = [pageOf(url).toLowerCase(), path.replace(CATEGORY_PAGE, "$1")];
  return (
    copies.find(({ page }) => wanted.includes(page.toLowerCase())) ??
    copies.find(({ page, home }) => home === path || page.toLowerCase().startsWith(`${path}/`))
  );
}
