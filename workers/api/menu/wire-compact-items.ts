import type { WireGroup, WireItem } from "~/v5/contract/menu";
import type { CatalogItem, CatalogSize } from "../venues/catalog";
import type { CatalogGroup } from "../venues/catalog-options";
import type { Presenter } from "../venues/presenter";
import { wireBareItem } from "./wire-item";
import { dependsOnSize, wireGroup } from "./wire-options";

/** Each group is listed once. One that is priced by size is listed once for each set of sizes. */
export function wireCompactItems(
  items: readonly CatalogItem[],
  present: Presenter,
): { items: WireItem[]; shared_groups: WireGroup[] } {
  const groups: WireGroup[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (group: CatalogGroup, sizes: readonly CatalogSize[]): number => {
    const pricedFor = group.options.some(dependsOnSize) ? sizes : [];
    const variant = JSON.stringify([group.id, pricedFor.map(({ id, key }) => [id, key])]);
    const index = indexes.get(variant) ?? groups.push(wireGroup(group, sizes, present)) - 1;
    indexes.set(variant, index);
    return index;
  };
  return {
    items: items.map((item) => ({
      ...wireBareItem(item, present),
      shared_group_indexes: item.groups.map((group) => indexOf(group, item.sizes)),
    })),
    shared_groups: groups,
  };
}
