import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { homePath, requireShop } from "~/shop/guards.server";
import { isPaged } from "~/shop/paging.server";
import { glossaryOf } from "~/shop/shop.server";
import { oneCategory } from "../menu/menu.server";
import { HOME_HEADER, PAGE_HEADER } from "./protocol";
import { savedPageHtml } from "./saved-page.server";

/** The copy of a menu's page that the service worker keeps. It is not counted as a visit. */
export async function loadSavedMenu(args: LoaderFunctionArgs): Promise<Response> {
  const { context } = args;
  const shop = await requireShop(args);
  const { venue, offer, paths } = shop;
  // A menu that fits on one page is saved whole, whichever category was opened.
  const page = isPaged(offer.categories)
    ? oneCategory(args, shop, offer.categories)
    : { shown: offer.categories, path: paths.menu, categoryLinks: undefined, pageLinks: [] };
  const items = page.shown.flatMap((category) => category.items);
  const glossary = await glossaryOf(context, venue, items);
  context.page.markPublic();
  return new Response(savedPageHtml({ context, shop, glossary }, page), {
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      [PAGE_HEADER]: page.path,
      [HOME_HEADER]: homePath(context, venue),
    },
  });
}
