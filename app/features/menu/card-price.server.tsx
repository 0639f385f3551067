import type { ReactElement, ReactNode } from "react";
import type { LanguageMarks } from "~/domain/language-marks";
import type { Item, PriceLabel } from "~/domain/menu";
import type { Translate } from "~/domain/messages";
import { formatMoney } from "~/domain/money-format";
import { leastPrice } from "~/domain/options";
import { priceNow, type Shop } from "~/shop/shop.server";
import { Price } from "../item/price";

export function CardPrice({
  item,
  shop,
  t,
  marks,
}: {
  /** Of the item's own words. */
  marks: LanguageMarks;
  item: Item;
  shop: Shop;
  t: Translate;
}): ReactElement | null {
  const { money, venue } = shop;
  const before = ({ id, price }: PriceLabel): number => leastPrice(item, id, price);
  const now = ({ id, price }: PriceLabel): number =>
    leastPrice(item, id, priceNow(shop, item, price));
  const [cheapest = item.labels[0], ...dearer] = [...item.labels].sort(
    (a, b) => before(a) - before(b),
  );
  const dearest = dearer.pop() ?? cheapest;
  const needsPricedOption = item.labels.some((label) => before(label) !== label.price);
  const priceOf = (label: PriceLabel, lead?: ReactNode, trail?: string): ReactElement => (
    <Price
      key={label.id}
      now={now(label)}
      before={before(label)}
      unit={label.unit}
      money={money}
      lead={lead}
      trail={trail}
      was={t("card.was")}
    />
  );

  if (!venue.showsPrices) return null;
  if (item.priceDisplay === "on_selection" && !hasNoChoices(item)) {
    return <p className="price quiet">{t("card.priceOnSelection")}</p>;
  }
  const isOnePrice = before(dearest) === before(cheapest);
  if (isOnePrice && !needsPricedOption) return priceOf(cheapest);
  if (item.priceDisplay === "options" && !isOnePrice)
    return (
      <>
        {item.labels.map((label) =>
          priceOf(label, marks.lang ? <span {...marks}>{label.name}</span> : label.name),
        )}
      </>
    );
  if (item.priceDisplay !== "range" || isOnePrice) {
    const around = t("card.from", { price: "\n" }).split("\n");
    return priceOf(cheapest, ...around.map((words) => words.trim()));
  }
  const range = (low: number, high: number): ReactElement => (
    <>
      <bdi>{formatMoney(low, money)}</bdi> – <bdi>{formatMoney(high, money)}</bdi>
    </>
  );
  const isReduced = now(dearest) < before(dearest);
  return (
    <p className={isReduced ? "price price-reduced" : "price"}>
      {range(now(cheapest), now(dearest))}
      {isReduced && (
        <s>
          <span className="unseen">{t("card.was")} </span>
          {range(before(cheapest), before(dearest))}
        </s>
      )}
    </p>
  );
}

/** With nothing to select, a price that waited for a selection would never show. */
function hasNoChoices({ labels, groups }: Item): boolean {
  return labels.length === 1 && groups.length === 0;
}
