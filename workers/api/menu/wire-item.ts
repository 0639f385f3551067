import { PRICE_DISPLAYS } from "~/domain/menu";
import type { WireItem } from "~/v5/contract/menu";
import { cannotBeChosen, supplyOfItem } from "../stock/marks";
import type { CatalogCategory, CatalogItem, CatalogSize } from "../venues/catalog";
import type { Presenter } from "../venues/presenter";
import { wireAvailability } from "./wire-availability";
import { wireGroup } from "./wire-options";

/** An item that stands by itself, with its groups and the hours of its categories. */
export function wireItem(item: CatalogItem, present: Presenter): WireItem {
  const above = (category: CatalogCategory | undefined): WireItem["category"] =>
    category && { id: category.id, ...wireAvailability(category, present.branch.settings.id) };
  return {
    ...wireBareItem(item, present),
    category: above(item.category),
    grand_category: above(item.category.parent),
    modifier_groups: item.groups.map((group) => wireGroup(group, item.sizes, present)),
  };
}

/** An item without what it has in common with others. */
export function wireBareItem(item: CatalogItem, present: Presenter): WireItem {
  const { branch } = present;
  const { file, settings } = branch;
  const supply = item.groups.some((group) => cannotBeChosen(branch, group))
    ? { isSoldOut: true, until: undefined }
    : supplyOfItem(branch, item);
  const taxes = present.taxes(item.taxes);
  return {
    id: item.id,
    category_id: item.category.id,
    name: present.text(item.name),
    description: present.text(item.description),
    locale: present.languageOf(item.name),
    image: present.picture(item.picture),
    visible: !item.hidden,
    ...wireAvailability(item, settings.id, supply),
    types: {
      delivery: item.lists.includes("delivery"),
      dine_in: item.lists.includes("dine_in"),
      car_pickup: item.lists.includes("car_pickup"),
      reservation: item.lists.includes("reservation"),
    },
    price_display: PRICE_DISPLAYS.indexOf(item.price_display ?? file.price_display),
    price_labels: item.sizes.map((size) => wireLabel(size, item, present)),
    maximum: item.max,
    modifier_groups: [],
    comment_required: item.note_required,
    taxes: taxes.filter((tax) => !tax.inclusive),
    inclusive_taxes: taxes.filter((tax) => tax.inclusive),
    tag_ids: item.tagIds,
    ingredient_ids: item.ingredientIds,
    allergens: item.allergens ?? null,
    diets: item.diets,
  };
}

function wireLabel(
  size: CatalogSize,
  item: CatalogItem,
  present: Presenter,
): WireItem["price_labels"][number] {
  const unit = present.text(size.unit ?? item.unit);
  return {
    id: size.id,
    label: present.text(size.name),
    locale: present.languageOf(size.name),
    price: size.price,
    minimum: size.min ?? item.min,
    maximum: size.max ?? item.max,
    weight: size.weight ?? item.weight,
    shippingWeight: size.shipping_weight ?? item.shipping_weight,
    isQty: unit === "",
    unit,
    preparation_time: size.preparation_minutes ?? item.preparation_minutes,
    preparation_time_type: "min",
    calories: size.calories ?? item.calories,
  };
}
