import { renderToStaticMarkup } from "react-dom/server.browser";
import type { Item, Menu } from "~/domain/menu";
import type { RequestContext } from "~/edge/context";
import type { SteppedLine } from "../cart/step-down";
import { Card, type CardSetting } from "./card.server";

interface SharedCards extends Pick<CardSetting, "glossary"> {
  readonly venue: CardSetting["shop"]["venue"];
  /** By the way to order, whether they are copies, and the timed discounts in force. */
  readonly variants: Map<string, WeakMap<Item, string>>;
}

// A cached menu is in one language, and its markup goes when it does.
const shared = new WeakMap<Menu, SharedCards>();

function sharedCardsOf({
  shop: { menu, venue, way, discounts },
  glossary,
  isCopy,
}: CardSetting): WeakMap<Item, string> {
  const known = shared.get(menu);
  // A page whose items have no tags does not ask for the glossary.
  const isCurrent = known?.venue === venue && (!glossary || known.glossary === glossary);
  const cards = isCurrent ? known : { venue, glossary, variants: new Map() };
  const variant = `${way} ${isCopy} ${discounts.timed?.map(({ id }) => id)}`;
  const ofVariant = cards.variants.get(variant) ?? new WeakMap();
  cards.variants.set(variant, ofVariant);
  shared.set(menu, cards);
  return ofVariant;
}

/**
 * Cards as HTML. One that is not in the cart is rendered once and shared by all visitors, which
 * makes a long menu several times cheaper to serve and spares the browser from hydrating it.
 */
export function cardsMarkup(
  { t, language }: RequestContext,
  setting: CardSetting,
  items: readonly Item[],
  inCart: ReadonlyMap<number, readonly SteppedLine[]>,
): string {
  const known = sharedCardsOf(setting);
  const cards = items.map((item) => {
    const lines = inCart.get(item.id);
    const lacksGlossary = !setting.glossary && item.tagIds.length > 0;
    const isShared = !setting.returnTo && !lines && !lacksGlossary;
    // React's string is a chain of small pieces, which each join would walk. Trimming makes it one.
    const html =
      (isShared && known.get(item)) ||
      renderToStaticMarkup(
        <Card {...setting} item={item} t={t} language={language} lines={lines} />,
      ).trim();
    if (isShared) known.set(item, html);
    return html;
  });
  return cards.join("");
}
