import type { OfferedCategory } from "~/domain/offer";
import type { RequestContext } from "~/edge/context";
import { readCart } from "~/shop/priced-cart.server";
import { glossaryOf, type Shop } from "~/shop/shop.server";
import { linesByItem } from "./in-cart";
import { cardsMarkup } from "./markup.server";

export interface SectionView
  extends Pick<OfferedCategory, "key" | "name" | "description" | "kind"> {
  readonly isSubcategory: boolean;
  /** The cards' HTML. A whole document already holds it, and does not repeat it here. */
  readonly cards: string | undefined;
}

/** `returnTo` is given for a listing that an item's page could not find its own way back to. */
export async function sectionsOf(
  context: RequestContext,
  shop: Shop,
  shown: readonly OfferedCategory[],
  returnTo?: string,
): Promise<SectionView[]> {
  const glossary = await glossaryOf(
    context,
    shop.venue,
    shown.flatMap(({ items }) => items),
  );
  // A hydrated page draws its own steppers.
  const lines = context.isDataRequest ? [] : readCart(context, shop).lines;
  const inCart = linesByItem(
    lines.map(({ choice, item, label }) => ({
      ...choice,
      name: item.name,
      minimum: label.minimum,
    })),
  );

  const section = (category: OfferedCategory, isSubcategory: boolean): SectionView => {
    const { key, name, description, kind, items, subcategories } = category;
    const below = new Set(subcategories.flatMap((child) => child.items));
    const setting = { shop, glossary, returnTo, isCopy: kind === "smart" };
    const cards = cardsMarkup(
      context,
      setting,
      items.filter((item) => !below.has(item)),
      inCart,
    );
    context.markup.set(`cards-${key}`, cards);
    return {
      key,
      name,
      description,
      kind,
      isSubcategory,
      cards: context.isDataRequest ? cards : undefined,
    };
  };
  return shown.flatMap((category) => [
    section(category, false),
    ...category.subcategories.map((child) => section(child, true)),
  ]);
}
