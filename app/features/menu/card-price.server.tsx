import type { ReactElement, ReactNode } from "react";
import type { LanguageMarks } from "~/domain/language-marks";
import type { Item, PriceLabel } from "~/domain/menu";
import type { Translate } from "~/domain/messages";
import { formatMoney } from "~/domain/money-format";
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
  const [cheapest = item.labels[0], ...dearer] = [...item.labels].sort((a, b) => a.price - b.price);
  const dearest = dearer.pop() ?? cheapest;
  const now = ({ price }: PriceLabel): number => priceNow(shop, item, price);
  const priceOf = (label: PriceLabel, lead?: ReactNode, trail?: string): ReactElement => (
    <Price
      key={label.id}
      now={now(label)}
      before={label.price}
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
  if (dearest.price === cheapest.price) return priceOf(cheapest);
  if (item.priceDisplay === "options")
    return (
      <>
        {item.labels.map((label) =>
          priceOf(label, marks.lang ? <span {...marks}>{label.name}</span> : label.name),
        )}
      </>
    );
  if (item.priceDisplay !== "range") {
    const around = t("card.from", { price: "\n" }).split("\n");
    return priceOf(cheapest, ...around.map((words) => words.trim()));
  }
  const range = (low: number, high: number): ReactElement => (
    <>
      <bdi>{formatMoney(low, money)}</bdi> – <bdi>{formatMoney(high, money)}</bdi>
    </>
  );
  const isReduced = now(dearest) < dearest.price;
  return (
    <p className={isReduced ? "price price-reduced" : "price"}>
      {range(now(cheapest), now(dearest))}
      {isReduced && (
        <s>
          <span className="unseen">{t("card.was")} </span>
          {range(cheapest.price, dearest.price)}
        </s>
      )}
    </p>
  );
}

/** With nothing to select, a price that waited for a selection would never show. */
function hasNoChoices({ labels, groups }: Item): boolean {
  return labels.length === 1 && groups.length === 0;
}
