import { suits } from "~/domain/diet";
import { addsDirectly } from "~/domain/menu";
import type { Money } from "~/domain/money";
import { formatMoney } from "~/domain/money-format";
import { leastPrice } from "~/domain/options";
import { thumbnailStem } from "~/domain/picture";
import type { RequestContext } from "~/edge/context";
import { itemPath, returningTo } from "~/kit/paths";
import { filterAt } from "~/shop/filter.server";
import { priceNow, type Shop } from "~/shop/shop.server";
import type { CartLineView } from "../cart/view";

export interface Suggestion {
  /** As it would stand in the cart. */
  readonly line: CartLineView;
  readonly price: string;
  /** Given where there is something to choose first. */
  readonly href: string | undefined;
}

/** The page shows the first few that are not in the cart, which changes without it being loaded again. */
const MOST_SENT = 12;

/** Of the items that the owner names, those that this customer can order and has not filtered out. */
export function suggestionsFor(context: RequestContext, shop: Shop): Suggestion[] {
  const { venue, menu, offer, paths } = shop;
  const filter = filterAt(context, shop);
  return [...new Set(menu.suggestedIds)]
    .flatMap((id) => offer.items.get(id) ?? [])
    .filter((item) => suits(item, filter))
    .slice(0, MOST_SENT)
    .map((item) => {
      const [{ id: labelId, minimum, maximum }] = item.labels;
      const prices = item.labels.map(
        ({ id, price }): Money => leastPrice(item, id, priceNow(shop, item, price)),
      );
      const unitPrice = Math.min(...prices);
      const price = formatMoney(unitPrice, shop.money);
      const isDirect = addsDirectly(item, venue);
      return {
        line: {
          ...{ itemId: item.id, labelId, modifiers: [], note: "", count: minimum },
          name: item.name,
          details: "",
          picture: thumbnailStem(venue.referenceId, menu, item),
          unitPrice: venue.showsPrices ? unitPrice : 0,
          minimum,
          maximum,
        },
        price: venue.showsPrices ? (isDirect && price) || context.t("card.from", { price }) : "",
        href: isDirect ? undefined : returningTo(itemPath(paths, item), paths.cart),
      };
    });
}
