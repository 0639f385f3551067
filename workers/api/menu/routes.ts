import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { matchLanguage } from "~/domain/language";
import { LIMITS } from "~/domain/limits";
import { glossaryAnswer, itemAnswer, menuAnswer, searchAnswer } from "~/v5/contract/menu";
import { own } from "~/v5/contract/values";
import type { Text } from "~/v5/venue-file/values";
import { answers, byId, idInPath } from "../http/openapi";
import { createRouter } from "../http/router";
import { Refused } from "../runtime/refused";
import { isVisible, visibleItems } from "../venues/catalog";
import { requireBranchById } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { searchItems } from "./search";
import { wireItem } from "./wire-item";
import { wireMenu } from "./wire-menu";

export const menuRoutes = createRouter();

menuRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/v5/menu/{id}",
    summary: "One page of the menu of the branch with this id",
    request: {
      params: byId,
      query: z.object({
        theme_id: z.string().optional(),
        page: own(z.coerce.number<string>().int().min(1).default(1)),
        compact: own(
          z.enum(["0", "1"]).default("0"),
          "1 lists each modifier group once, and leaves category and grand_category off the items",
        ),
      }),
    },
    responses: answers(menuAnswer),
  }),
  async (context) => {
    const branch = await requireBranchById(context.var.services, context.req.valid("param").id);
    const present = presenterFor(branch, context.var.language);
    const { page, compact } = context.req.valid("query");
    const menu = wireMenu(present, page, compact === "1" ? "compact" : "full");
    return context.json({ error: 0, message: "", ...menu }, 200);
  },
);

menuRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/v5/item/{branchId}/{itemId}",
    summary: "One item",
    request: { params: z.object({ branchId: idInPath, itemId: idInPath }) },
    responses: answers(itemAnswer),
  }),
  async (context) => {
    const { branchId, itemId } = context.req.valid("param");
    const branch = await requireBranchById(context.var.services, branchId);
    const item = branch.catalog.items.get(itemId);
    if (!item || !isVisible(item, branch.settings.id))
      throw new Refused("not_found", "There is no such item");
    return context.json({ item: wireItem(item, presenterFor(branch, context.var.language)) }, 200);
  },
);

menuRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/search/{id}",
    summary: "The items of the branch with this id that match, in any language, best first",
    request: {
      params: byId,
      query: z.object({ q: own(z.string().max(LIMITS.searchQuery)) }),
    },
    responses: answers(searchAnswer),
  }),
  async (context) => {
    const branch = await requireBranchById(context.var.services, context.req.valid("param").id);
    const { text } = presenterFor(branch, context.var.language);
    const found = searchItems(
      visibleItems(branch.catalog, branch.settings.id),
      context.req.valid("query").q,
    );
    return context.json({ items: found.map(({ id, name }) => ({ id, name: text(name) })) }, 200);
  },
);

menuRoutes.openapi(
  createRoute({
    method: "get",
    path: "/tags-ingredients",
    summary: "The names of the tags and ingredients that items refer to",
    request: { query: z.object({ branch_id: idInPath, locale: z.string().default("") }) },
    responses: answers(glossaryAnswer),
  }),
  async (context) => {
    const { branch_id, locale } = context.req.valid("query");
    const branch = await requireBranchById(context.var.services, branch_id);
    const { text } = presenterFor(branch, matchLanguage(locale) ?? context.var.language);
    const named = (terms: ReadonlyMap<number, Text>): { id: number; name: string }[] =>
      [...terms].map(([id, name]) => ({ id, name: text(name) }));
    const { tag, ingredient } = branch.catalog.glossary;
    return context.json({ tags: named(tag), ingredients: named(ingredient) }, 200);
  },
);
