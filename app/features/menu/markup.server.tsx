import { renderToStaticMarkup } from "react-dom/server.browser";
import type { Item } from "~/domain/menu";
import type { RequestContext } from "~/edge/context";
import type { SteppedLine } from "../cart/step-down";
import { Card, type CardSetting } from "./card.server";

interface SharedCard extends Pick<CardSetting, "glossary"> {
  readonly venue: CardSetting["shop"]["venue"];
  readonly html: string;
}

// An item belongs to one cached menu in one language, so its markup goes when that menu does.
const shared = new WeakMap<Item, Record<string, SharedCard>>();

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
  const { shop, glossary, isCopy, returnTo } = setting;
  const variant = `${shop.way} ${isCopy}`;
  const render = (item: Item): string =>
    renderToStaticMarkup(
      <Card {...setting} item={item} t={t} language={language} lines={inCart.get(item.id)} />,
    );

  const sharedCard = (item: Item): string => {
    const known = shared.get(item)?.[variant];
    if (known?.venue === shop.venue && known.glossary === glossary) return known.html;
    const html = render(item);
    shared.set(item, { ...shared.get(item), [variant]: { venue: shop.venue, glossary, html } });
    return html;
  };

  return items
    .map((item) => (returnTo || inCart.has(item.id) ? render(item) : sharedCard(item)))
    .join("");
}
