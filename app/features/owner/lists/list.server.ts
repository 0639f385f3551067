import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { errorScreen, replaceWith } from "~/edge/responses";
import { answerForm, type FormResult, Invalid, requireIntent } from "~/kit/forms.server";
import { categoriesOf, type Entry } from "~/v5/venue-file/source";
import { removeFrom } from "../editors/entries.server";
import { put } from "../editors/form.server";
import {
  type OwnedVenue,
  ownerScreen,
  requireOwner,
  requireSameBusiness,
  requireVenue,
} from "../owner.server";
import { originOf, saveVenue } from "../save.server";
import { menuList, optionsList, rowId } from "./menu.server";
import { hoursList, offersList, zonesList } from "./settings.server";
import type { ListContent, ListView } from "./view";

const LISTS = new Map<
  string | undefined,
  (context: RequestContext, venue: OwnedVenue) => ListContent
>([
  ["menu", menuList],
  ["options", optionsList],
  ["hours", hoursList],
  ["zones", zonesList],
  ["offers", offersList],
]);

export async function loadList({ context, params }: LoaderFunctionArgs): Promise<ListView> {
  const list = LISTS.get(params.list);
  if (!list) throw errorScreen(404);
  const venue = await requireVenue(context);
  const { heading, back, ...content } = list(context, venue);
  return { ...ownerScreen(context, venue, heading, back), ...content };
}

/** Moves, hides or shows a category or an item. */
export async function listAction({ context, request }: ActionFunctionArgs): Promise<FormResult> {
  const { t, pageUrl } = context;
  requireOwner(context);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    const owner = requireSameBusiness(context, form);
    requireIntent(t, form, "up", "down", "hide", "show");
    const [intent, kind = "", key = ""] = ["intent", "kind", "key"].map((name) =>
      String(form.get(name)),
    );
    await saveVenue(context, owner, {
      origin: originOf(context, form),
      edit(venue) {
        const siblings = listsOf(venue, kind).find((list) => venue.find(list, key)) ?? [];
        const entry = venue.find(siblings, key);
        if (!entry) throw new Invalid([{ message: t("owner.gone") }]);
        if (intent === "hide" || intent === "show") return put(entry, "hidden", intent === "hide");
        const passed = venue.find(siblings, String(form.get(intent === "up" ? "above" : "below")));
        if (!passed || passed === entry) throw new Invalid([{ message: t("refusal.outdated") }]);
        removeFrom(siblings, entry);
        siblings.splice(siblings.indexOf(passed) + (intent === "up" ? 0 : 1), 0, entry);
      },
    });
    const next = new URL(pageUrl);
    next.searchParams.delete("done");
    return replaceWith(
      next.pathname + next.search + (context.isDataRequest ? "" : `#${rowId(kind, key)}`),
    );
  });
}

function listsOf({ source }: OwnedVenue, kind: string): Entry[][] {
  return kind === "item"
    ? categoriesOf(source).map(({ items = [] }) => items)
    : [source.menu, ...source.menu.map(({ subcategories = [] }) => subcategories)];
}
