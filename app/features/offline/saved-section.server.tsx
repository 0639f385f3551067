import type { ReactElement } from "react";
import { fallbackOrder, marksOf } from "~/domain/language-marks";
import type { Glossary, Item } from "~/domain/menu";
import type { OfferedCategory } from "~/domain/offer";
import type { RequestContext } from "~/edge/context";
import { sellsFood } from "~/shop/filter.server";
import type { Shop } from "~/shop/shop.server";
import { MixedText, VenueText } from "~/ui/venue-text";
import { allergenStatement, badgesOf, optionAllergenStatement } from "../item/facts.server";
import { CardPicture } from "../menu/card.server";
import { CardPrice } from "../menu/card-price.server";
import { sectionAnchor } from "../menu/sections";

export interface SavedSetting {
  readonly context: RequestContext;
  readonly shop: Shop;
  readonly glossary: Glossary | undefined;
}

interface Props extends SavedSetting {
  readonly category: OfferedCategory;
  readonly isSubcategory?: boolean;
}

export function SavedSection({ category, isSubcategory, ...setting }: Props): ReactElement {
  const { key, name, description, items, subcategories } = category;
  const below = new Set(subcategories.flatMap((child) => child.items));
  return (
    <>
      <section
        id={sectionAnchor(key)}
        className={isSubcategory ? "menu-section menu-sub" : "menu-section"}
      >
        <h2>
          <VenueText>{name}</VenueText>
        </h2>
        {description && (
          <p className="quiet">
            <VenueText>{description}</VenueText>
          </p>
        )}
        <ul className="cards">
          {items
            .filter((item) => !below.has(item))
            .map((item) => (
              <SavedCard key={item.id} {...setting} item={item} />
            ))}
        </ul>
      </section>
      {subcategories.map((child) => (
        <SavedSection key={child.key} {...setting} category={child} isSubcategory />
      ))}
    </>
  );
}

/** It has nothing to tap. The item's page and the filter are out of reach, so it names the allergens itself. */
function SavedCard({ context, shop, glossary, item }: SavedSetting & { item: Item }): ReactElement {
  const { t, language } = context;
  const candidates = fallbackOrder(language, shop.venue.languages);
  const nameMarks = marksOf(item.name, language, item.language ? [item.language] : candidates);
  const badges = badgesOf(t, item, glossary).join(" · ");
  const allergens = (item.allergens || sellsFood(shop)) && allergenStatement(t, item);
  const inOptions = optionAllergenStatement(t, item);
  return (
    <li>
      <div>
        <h3 {...nameMarks}>{item.name}</h3>
        {item.description && (
          <p {...marksOf(item.description, language, candidates)}>{item.description}</p>
        )}
        {badges && (
          <small className="badges">
            <MixedText>{badges}</MixedText>
          </small>
        )}
        {allergens && (
          <small className="quiet">
            {t("line.group", { group: t("food.allergens"), options: allergens })}
          </small>
        )}
        {inOptions && <small className="quiet">{inOptions}</small>}
        <CardPrice item={item} shop={shop} t={t} marks={nameMarks} />
      </div>
      <CardPicture item={item} shop={shop} />
    </li>
  );
}
