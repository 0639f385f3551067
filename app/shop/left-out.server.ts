import { isSoldOut, rulesJudge } from "~/domain/availability";
import { type Choice, checkChoice, limitBrokenBy } from "~/domain/choice";
import type { Item } from "~/domain/menu";
import { menuListOf } from "~/domain/selling-type";
import { joinedApart } from "~/domain/text-direction";
import type { RequestContext } from "~/edge/context";
import type { Shop } from "./shop.server";

/** Names each line that cannot be ordered, with its reason. It is empty if there is none. */
export function leftOutNotice(
  context: RequestContext,
  shop: Shop,
  invalid: readonly Choice[],
  valid: readonly Choice[],
): string {
  if (invalid.length === 0) return "";
  const { t } = context;
  const explained = new Set<string>();
  const elsewhere: (string | undefined)[] = [];
  for (const choice of invalid) {
    const item = shop.menu.items.get(choice.itemId);
    if (item?.lists.includes(menuListOf(shop.way)))
      explained.add(joinedApart([item.name, reasonFor(context, shop, item, choice, valid)], " – "));
    else elsewhere.push((item ?? shop.formerMenu?.items.get(choice.itemId))?.name);
  }
  const names = new Set(elsewhere.map((name) => name ?? t("group.goneItem")));
  return [
    ...(explained.size > 0 ? [t("cart.leftOutLines"), ...explained] : []),
    ...(elsewhere.length > 0
      ? [
          t("cart.leftOut", { count: elsewhere.length }),
          joinedApart([...names], t("common.listSeparator")),
        ]
      : []),
  ].join("\n");
}

/** For an item of this menu that is not on offer. */
export function whyNotOffered(
  { t, now }: RequestContext,
  { venue, timing }: Shop,
  item: Item,
): string {
  const allows = rulesJudge(venue.timeZone, timing.laterAt ?? now);
  return t(isSoldOut(item.rules, allows) ? "item.soldOut" : "cart.notAtThisTime");
}

function reasonFor(
  context: RequestContext,
  shop: Shop,
  item: Item,
  choice: Choice,
  valid: readonly Choice[],
): string {
  const { t } = context;
  const offered = shop.offer.items.get(item.id);
  if (!offered) return whyNotOffered(context, shop, item);

  const { line, problems: [problem] = [] } = checkChoice(item, choice);
  if (problem?.code === "modifier_sold_out")
    return t("item.modifier_sold_out", { name: problem.name });
  if (problem?.code === "count_out_of_range" && choice.count > problem.maximum)
    return t("item.line_full", { limit: problem.maximum });
  // The menu allows it and the offer does not, so one of a meal's dishes is out of its hours.
  if (line && !checkChoice(offered, choice).line) return t("cart.notAtThisTime");
  const limit = line && limitBrokenBy(line, valid);
  return limit ? t("item.line_full", { limit }) : t("cart.optionsChanged");
}
