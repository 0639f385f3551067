import { type LoaderFunctionArgs, redirect } from "@remix-run/cloudflare";
import { rulesJudge } from "~/domain/availability";
import { lineKey } from "~/domain/cart";
import { optionsOf, quantitiesOf } from "~/domain/choice";
import { type Allergen, isFreeOf, unavoidableOptions } from "~/domain/diet";
import type { Item, Modifier } from "~/domain/menu";
import type { Money } from "~/domain/money";
import { onSale, withModifiers } from "~/domain/options";
import { pictureStem } from "~/domain/picture";
import { menuListOf } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { idFrom, returnAddressOf } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import { itemPath, notFoundPath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { filterAt, sellsFood } from "~/shop/filter.server";
import { filterWarning } from "~/shop/filter-warning.server";
import { requireShop } from "~/shop/guards.server";
import { placeInMenu } from "~/shop/paging.server";
import { readCart } from "~/shop/priced-cart.server";
import { glossaryOf, priceNow, type Shop } from "~/shop/shop.server";
import { trackView } from "~/shop/tracking.server";
import type { Fact } from "~/ui/fact-list";
import { ApiOutage } from "~/v5/client/failures";
import { fieldsOfChoice } from "../cart/choice-form";
import { pictureUrl, sharingOf } from "../seo/sharing.server";
import { allergenNotesOf, badgesOf, calorieNoteOf, factsOf } from "./facts.server";

export interface ItemView extends Screen {
  /** Whole, so that the browser can judge and price a choice by the server's own rules. */
  readonly item: Item;
  /** By price label, after the menu discount. Nothing where the venue hides its prices. */
  readonly prices: Readonly<Record<number, Money>> | undefined;
  /** By modifier. */
  readonly allergenNotes: Readonly<Record<number, string>>;
  /** Why it does not suit the visitor's filter, which a link or the cart may have led past. */
  readonly warning: string;
  readonly calorieNote: string;
  /** What a new line's form starts with. A default that the visitor's filter rules out is not ticked. */
  readonly defaults: string;
  readonly badges: readonly string[];
  readonly facts: readonly Fact[];
  readonly state: "on_sale" | "unavailable" | "browse_only";
  readonly isService: boolean;
  readonly returnTo: string;
  /** The cart line that the form changes, and its fields as they stand. */
  readonly editing: { readonly line: string; readonly fields: string } | undefined;
}

export async function loadItem(args: LoaderFunctionArgs): Promise<ItemView> {
  const { context, request } = args;
  const { t } = context;
  const shop = await requireShop(args);
  const { venue } = shop;
  const listed = await requireItem(args, shop);
  const item =
    onSale(listed, rulesJudge(venue.timeZone, shop.timing.laterAt ?? context.now)) ?? listed;
  const glossary = await glossaryOf(context, venue, [item]);
  const query = new URL(request.url).searchParams;
  const line = readCart(context, shop).cart.lines.find(
    (each) => each.itemId === item.id && lineKey(each) === query.get("line"),
  );
  // The line has changed or gone, and this form would add another in its place.
  if (query.has("line") && !line) throw replaceWith(shop.paths.cart);
  const filter = filterAt(context, shop);
  const safeItem = withSafeDefaults(item, filter.without);
  const options = line
    ? optionsOf(item, line.labelId, quantitiesOf(line.modifiers)).modifiers
    : unavoidableOptions(item.groups, filter.without);

  context.page.markPublic();
  return {
    title: pageTitle(item.name, venue.name),
    description: item.description,
    sharing: sharingOf(
      args,
      venue,
      itemPath(shop.paths, item),
      pictureUrl(request, venue, item.id, item.picture),
    ),
    event: line || request.method !== "GET" ? undefined : trackView(context, shop, item),
    item: forBrowser(venue, item),
    prices: venue.showsPrices
      ? Object.fromEntries(item.labels.map(({ id, price }) => [id, priceNow(shop, item, price)]))
      : undefined,
    allergenNotes: allergenNotesOf(t, item, sellsFood(shop)),
    warning: filterWarning(t, filter, item, options),
    calorieNote: calorieNoteOf(t, [item]),
    defaults: fieldsOfChoice(safeItem),
    badges: badgesOf(t, item, glossary),
    facts: factsOf(t, item, glossary, sellsFood(shop)),
    state:
      (!shop.offer.items.has(item.id) && "unavailable") ||
      (venue.hasCart ? "on_sale" : "browse_only"),
    isService: shop.type === "product_service",
    returnTo: returnAddressOf(request, line ? shop.paths.cart : placeInMenu(shop, item)),
    editing: line && { line: lineKey(line), fields: fieldsOfChoice(safeItem, line) },
  };
}

async function requireItem({ context, params }: LoaderFunctionArgs, shop: Shop): Promise<Item> {
  const id = idFrom(params.itemId);
  const item = id === undefined ? undefined : await lookUp(context, shop, id);
  if (!item?.lists.includes(menuListOf(shop.way)))
    throw redirect(notFoundPath(shop.venue.referenceId, shop.way));
  return item;
}

/** While the API is down, the copy in a menu that was seen will do. */
async function lookUp(context: RequestContext, shop: Shop, id: number): Promise<Item | undefined> {
  try {
    return await context.publicApi.item(shop.venue, id);
  } catch (error) {
    if (error instanceof ApiOutage) return shop.menu.items.get(id);
    throw error;
  }
}

function withSafeDefaults(item: Item, avoided: readonly Allergen[]): Item {
  const safe = ({ dish, ...modifier }: Modifier): Modifier => ({
    ...modifier,
    isDefault: modifier.isDefault && isFreeOf(modifier, avoided),
    dish: dish && { ...dish, groups: withModifiers(dish.groups, safe) },
  });
  return { ...item, groups: withModifiers(item.groups, safe) };
}

/** With its pictures' addresses, and without its prices where the venue hides them. */
function forBrowser({ referenceId, showsPrices }: Venue, item: Item): Item {
  const priced = <Priced>(entry: Priced): Priced => (showsPrices ? entry : { ...entry, price: 0 });
  const shown = ({ dish, bySize, ...modifier }: Modifier): Modifier => ({
    ...priced(modifier),
    ...(bySize && {
      bySize: Object.fromEntries(Object.entries(bySize).map(([id, each]) => [id, priced(each)])),
    }),
    ...(dish && {
      dish: {
        ...dish,
        picture: pictureStem(referenceId, dish.id, dish.picture),
        groups: withModifiers(dish.groups, shown),
      },
    }),
  });
  const [first, ...others] = item.labels;
  return {
    ...item,
    picture: pictureStem(referenceId, item.id, item.picture),
    labels: [priced(first), ...others.map(priced)],
    groups: withModifiers(item.groups, shown),
  };
}
