import { createRoute } from "@hono/zod-openapi";
import { doneAnswer } from "~/v5/contract/account";
import { type StockEntry, stockAnswer, stockRequest } from "~/v5/contract/desk";
import { atomically } from "../db/batch";
import { nextOpening } from "../hours/branch-hours";
import { answers, byId, json } from "../http/openapi";
import { createRouter } from "../http/router";
import { Refused } from "../runtime/refused";
import { setCount } from "../stock/counts";
import { mark, type Supply, supplyOf, supplyOfItem } from "../stock/marks";
import { type CatalogItem, visibleItems } from "../venues/catalog";
import type { CatalogGroup } from "../venues/catalog-options";
import { presenterFor } from "../venues/presenter";
import { DESK_CALL, requireDesk } from "./key";

export const deskStockRoutes = createRouter();

deskStockRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "get",
    path: "/desk/items",
    summary: "The branch's items and options, which are sold out, and how many are left",
    responses: answers(stockAnswer),
  }),
  async (context) => {
    const branch = await requireDesk(context);
    const { text } = presenterFor(branch, context.var.language);
    const visible = visibleItems(branch.catalog, branch.settings.id);
    const items = visible.map((item) => ({
      id: item.id,
      name: text(item.name),
      category: text(item.category.name),
      ...wireSupply(supplyOfItem(branch, item)),
    }));
    const options = groupsOf(visible).flatMap((group) =>
      group.options.map(({ id, name }) => ({
        id,
        name: text(name),
        category: text(group.name),
        ...wireSupply(supplyOf(branch, "option", id)),
      })),
    );
    return context.json({ items, options }, 200);
  },
);

for (const kind of ["item", "option"] as const) {
  deskStockRoutes.openapi(
    createRoute({
      ...DESK_CALL,
      method: "post",
      path: `/desk/${kind}s/{id}`,
      summary: `Mark an ${kind} as sold out at the branch or as on sale, or count it`,
      request: { params: byId, body: json(stockRequest) },
      responses: answers(doneAnswer),
    }),
    async (context) => {
      const { db } = context.var.services;
      const branch = await requireDesk(context);
      const { id } = context.req.valid("param");
      const { items } = branch.catalog;
      const exists =
        kind === "item"
          ? items.has(id)
          : groupsOf([...items.values()]).some(({ options }) =>
              options.some((each) => each.id === id),
            );
      if (!exists) throw new Refused("not_found", `There is no such ${kind}`);
      const { sold_out: isSoldOut, until_opening, count: asked } = context.req.valid("json");
      // What is put back on sale cannot stay at a count of none.
      const endsCount = isSoldOut === false && supplyOf(branch, kind, id).count === 0;
      const count = asked === undefined && endsCount ? null : asked;
      const until = isSoldOut && until_opening ? nextOpening(branch, Date.now()) : undefined;
      await atomically(db, [
        ...(isSoldOut === undefined
          ? []
          : [mark(db, branch.settings.id, kind, { [id]: until ?? isSoldOut })]),
        ...(count === undefined ? [] : [setCount(db, branch.id, kind, id, count)]),
      ]);
      return context.json({ error: 0 }, 200);
    },
  );
}

function groupsOf(items: readonly CatalogItem[]): CatalogGroup[] {
  return [...new Set(items.flatMap(({ groups }) => groups))];
}

function wireSupply({
  isSoldOut,
  until,
  count,
}: Supply): Pick<StockEntry, "sold_out" | "until" | "count"> {
  return {
    sold_out: isSoldOut,
    until: until ? new Date(until).toISOString() : null,
    count: count ?? null,
  };
}
