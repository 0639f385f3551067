import type { WireGroup } from "~/v5/contract/menu";
import type { BySize } from "~/v5/venue-file/menu";
import { isOptionOut, optionsAt, supplyOfItem } from "../stock/marks";
import type { CatalogSize } from "../venues/catalog";
import type { CatalogGroup, CatalogOption } from "../venues/catalog-options";
import type { Presenter } from "../venues/presenter";
import { wireAvailability } from "./wire-availability";

type WireOption = WireGroup["modifiers"][number];

/** A group as it is on an item with these sizes. */
export function wireGroup(
  group: CatalogGroup,
  sizes: readonly CatalogSize[],
  present: Presenter,
): WireGroup {
  return {
    id: group.id,
    name: present.text(group.name),
    minimum: group.min,
    maximum: group.max,
    modifiers: optionsAt(present.branch, group).map((option) => wireOption(option, sizes, present)),
  };
}

export function dependsOnSize({ price, calories }: CatalogOption): boolean {
  return typeof price === "object" || typeof calories === "object";
}

function wireOption(
  option: CatalogOption,
  sizes: readonly CatalogSize[],
  present: Presenter,
): WireOption {
  const { dish, price, calories = dish?.size.calories ?? dish?.item.calories } = option;
  const figuresAt = (size?: CatalogSize): { price: number; calories: number | undefined } => {
    const at = (figure: BySize | undefined): number | undefined =>
      typeof figure === "object" ? figure[size?.key ?? ""] : figure;
    return { price: at(price) ?? 0, calories: at(calories) };
  };
  const varies = sizes.length > 1 && dependsOnSize(option);
  return {
    id: option.id,
    name: present.text(option.name),
    ...figuresAt(sizes[0]),
    by_size: varies
      ? Object.fromEntries(sizes.map((size) => [size.id, figuresAt(size)]))
      : undefined,
    maximum: option.max,
    taxes: present.taxes(option.taxes),
    allergens: [...new Set([...(dish?.item.allergens ?? []), ...option.allergens])],
    sold_out: isOptionOut(present.branch, option),
    default: option.default || undefined,
    dish: dish && wireDish(dish, present),
  };
}

function wireDish(
  { item, size, groups }: NonNullable<CatalogOption["dish"]>,
  present: Presenter,
): WireOption["dish"] {
  const { branch } = present;
  const { category } = item;
  return {
    item_id: item.id,
    image: present.picture(item.picture),
    allergens_known: item.allergens !== undefined,
    availability: [
      wireAvailability(item, branch.settings.id, supplyOfItem(branch, item)),
      ...[category, category.parent].flatMap((level) =>
        level ? wireAvailability(level, branch.settings.id) : [],
      ),
    ],
    modifier_groups: groups.map((group) => wireGroup(group, [size], present)),
  };
}
