import { ALLERGENS, type Allergen, DIETS } from "~/domain/diet";
import { inMinutes } from "~/domain/duration";
import { LIMITS } from "~/domain/limits";
import {
  type Item,
  type Modifier,
  type ModifierGroup,
  PRICE_DISPLAYS,
  type PriceLabel,
} from "~/domain/menu";
import { type Currency, fromDecimal, fromSignedDecimal } from "~/domain/money";
import { MENU_LISTS } from "~/domain/selling-type";
import type { WireGroup, WireItem } from "../contract/menu";
import { toRules } from "./availability";

export interface ItemSettings {
  readonly currency: Currency;
  readonly hasModifiers: boolean;
}

/** Nothing, for an item that is hidden or has no price. */
export function toItem(
  wire: WireItem,
  { currency, hasModifiers }: ItemSettings,
  groups: readonly ModifierGroup[] = wire.modifier_groups.map((group) => toGroup(group, currency)),
): Item | undefined {
  const [label, ...otherLabels] = wire.price_labels.map((entry) => toLabel(entry, currency));
  const levels = [wire, wire.category, wire.grand_category].flatMap((level) => level ?? []);
  if (!wire.visible || !label || levels.some(({ branch }) => !branch.visible)) return undefined;
  return {
    id: wire.id,
    categoryId: wire.category_id,
    name: wire.name,
    description: wire.description,
    language: wire.locale || undefined,
    picture: wire.image || undefined,
    lists: MENU_LISTS.filter(
      (list) => wire.types[list] && !(list === "dine_in" && wire.types.reservation),
    ),
    labels: [label, ...otherLabels],
    maximum: wire.maximum || undefined,
    groups: groups.filter((group) => hasModifiers && group.modifiers.length > 0),
    taxes: [...wire.taxes, ...wire.inclusive_taxes.map((tax) => ({ ...tax, inclusive: true }))],
    noteRequired: wire.comment_required,
    priceDisplay: PRICE_DISPLAYS[wire.price_display ?? 0] ?? "from",
    rules: levels.flatMap(toRules),
    tagIds: wire.tag_ids,
    ingredientIds: wire.ingredient_ids,
    // A word that is not understood may be any allergen, so the whole list counts as unknown.
    allergens: wire.allergens?.every(isAllergen) ? wire.allergens : undefined,
    diets: DIETS.filter((diet) => wire.diets.includes(diet)),
  };
}

function isAllergen(name: string): name is Allergen {
  return (ALLERGENS as readonly string[]).includes(name);
}

function toLabel(wire: WireItem["price_labels"][number], currency: Currency): PriceLabel {
  return {
    id: wire.id,
    name: wire.label,
    price: fromDecimal(wire.price, currency),
    minimum: wire.minimum || 1,
    maximum: Math.min(wire.maximum || LIMITS.lineCount, LIMITS.lineCount),
    unit: wire.isQty ? "" : wire.unit,
    preparationMinutes: inMinutes(wire.preparation_time ?? 0, wire.preparation_time_type),
    weight: wire.weight ?? 0,
    shippingWeight: wire.shippingWeight ?? 0,
    calories: wire.calories ?? undefined,
  };
}

export function toGroup(wire: WireGroup, currency: Currency): ModifierGroup {
  return {
    id: wire.id,
    name: wire.name,
    minimum: wire.minimum ?? 0,
    maximum: wire.maximum ?? 0,
    modifiers: wire.modifiers.map((modifier) => toModifier(modifier, currency)),
  };
}

/** What a plain option does not have is left out, since an item is sent whole to the browser. */
function toModifier(wire: WireGroup["modifiers"][number], currency: Currency): Modifier {
  const { id, name, taxes, dish, by_size } = wire;
  const figuresOf = ({
    price,
    calories,
  }: Pick<typeof wire, "price" | "calories">): Pick<Modifier, "price" | "calories"> => ({
    price: fromSignedDecimal(price ?? 0, currency),
    ...(typeof calories === "number" && { calories }),
  });
  return {
    id,
    name,
    ...figuresOf(wire),
    maximum: wire.maximum || 1,
    taxes,
    allergens: dish?.allergens_known === false ? undefined : wire.allergens.filter(isAllergen),
    isSoldOut: wire.sold_out,
    ...(wire.default && { isDefault: true }),
    ...(by_size && {
      bySize: Object.fromEntries(
        Object.entries(by_size).map(([labelId, each]) => [labelId, figuresOf(each)]),
      ),
    }),
    ...(dish && {
      dish: {
        id: dish.item_id,
        picture: dish.image || undefined,
        rules: dish.availability.flatMap(toRules),
        groups: dish.modifier_groups.map((group) => toGroup(group, currency)),
      },
    }),
  };
}
