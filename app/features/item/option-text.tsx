import type { ReactElement } from "react";
import type { Modifier } from "~/domain/menu";
import { forSize } from "~/domain/options";
import { useTranslate } from "~/ui/messages";
import { Thumbnail } from "~/ui/picture";
import { VenueText } from "~/ui/venue-text";
import { useCart } from "../cart/use-cart";
import type { ItemView } from "./item.server";

interface Props {
  readonly view: ItemView;
  readonly modifier: Modifier;
  /** Without one, an option that goes by size lists its figures for each. */
  readonly labelId: number | undefined;
}

/** An option's picture, name, calories, allergens and price. */
export function OptionText({ view, modifier, labelId }: Props): ReactElement {
  const t = useTranslate();
  const { format } = useCart();
  const { id, name, dish, isSoldOut, bySize } = modifier;
  const figuresOf = ({ price, calories }: Modifier): [price: string, calories: string] => [
    // The plus goes wherever the language puts a minus.
    price === 0 ? "" : format(-Math.abs(price)).replace("−", price > 0 ? "+" : "−"),
    calories === undefined ? "" : t("food.calories", { amount: calories }),
  ];
  const sizes = bySize && labelId === undefined ? view.item.labels : [];
  const [price, calories] = sizes.length > 0 ? [] : figuresOf(forSize(modifier, labelId ?? 0));
  const notes = [calories, view.allergenNotes[id]].filter(Boolean).join(" · ");
  return (
    <>
      {dish?.picture && <Thumbnail stem={dish.picture} size={48} />}
      <span>
        <VenueText>{name}</VenueText>{" "}
        {!isSoldOut && <span className={dish ? "hint option-note" : "hint"}>{notes}</span>}
        {!isSoldOut &&
          sizes.map((size) => {
            const [own, energy] = figuresOf(forSize(modifier, size.id));
            return (
              <span key={size.id} className="hint option-note">
                <VenueText>{size.name}</VenueText> <bdi>{own || (view.prices && format(0))}</bdi>{" "}
                {energy}
              </span>
            );
          })}
      </span>
      {isSoldOut ? <span className="pill">{t("item.soldOut")}</span> : price && <bdi>{price}</bdi>}
    </>
  );
}
