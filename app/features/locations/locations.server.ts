import { type ActionFunctionArgs, data, type LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Account } from "~/domain/account";
import { EMPTY_MENU } from "~/domain/menu";
import { readForm } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import { errorScreen, replaceWith } from "~/edge/responses";
import { accountAt, requireNamedAccount } from "../auth/guards.server";
import { apiFor } from "../auth/session.server";
import type { DeliveryShop } from "../delivery/guards.server";
import { typedIn } from "../forms/answer";
import { answerForm, type FormResult } from "../forms/answer.server";
import { withNotice } from "../shell/notices.server";
import { pageTitle, type Screen } from "../shell/screen";
import { requireVenue } from "../venue/guards.server";
import { venuePath } from "../venue/paths";
import { shopOf } from "../venue/shop.server";
import { adoptDefaultLocation, adoptLocation } from "./adopt.server";
import { type LocationFormView, locationFormView, locationIn } from "./location-form.server";
import { type LocationRow, locationRows } from "./rows.server";

export interface LocationsView extends Screen {
  readonly path: string;
  readonly rows: readonly LocationRow[];
  /** While one is being added or edited. */
  readonly form: LocationFormView | undefined;
}

async function customerVisit(
  args: LoaderFunctionArgs,
): Promise<{ shop: DeliveryShop; account: Account; path: string }> {
  const { context } = args;
  const venue = await requireVenue(args);
  const account = await requireNamedAccount(context, venue);
  const shop = (await shopOf(context, venue, "delivery", EMPTY_MENU)) as DeliveryShop;
  return { shop, account, path: venuePath(venue.referenceId, "locations") };
}

export async function loadLocations(args: LoaderFunctionArgs): Promise<LocationsView> {
  const { context } = args;
  const { shop, account, path } = await customerVisit(args);
  const edit = context.pageUrl.searchParams.get("edit");
  const edited = account.locations.find(({ id }) => String(id) === edit);
  if (edit !== null && edit !== "new" && !edited) throw errorScreen(404);
  return {
    title: pageTitle(context.t("locations.title"), shop.venue.name),
    path,
    rows: locationRows(context, account),
    form: edit === null ? undefined : locationFormView(context, shop, edited),
  };
}

export async function locationsAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const { shop, account, path } = await customerVisit(args);
  const { venue } = shop;
  const { accounts } = apiFor(context, venue);
  const form = await readForm(request);
  const intent = form.get("intent");
  const id = idFrom(form.get("location"));
  const location = account.locations.find((each) => each.id === id);
  if (intent === "update") return data({ typed: typedIn(form), problems: [] });
  // It has gone, or was never this customer's.
  if (id !== undefined && !location) return replaceWith(path);

  return answerForm(context.t, form, async () => {
    if (intent === "save-location") {
      await accounts.saveLocation(locationIn(context, shop, form, location));
      const saved = await accountAt(context, venue);
      const edited = saved?.locations.find((each) => each.id === id);
      if (edited?.isDefault) adoptLocation(context, venue, edited);
      else if (saved) adoptDefaultLocation(context, venue, saved);
      return replaceWith(withNotice(path, "saved"));
    }
    if (!location || (intent !== "make-default" && intent !== "delete-location"))
      throw errorScreen(400);
    await accounts.changeLocation(location.id, intent === "make-default" ? "default" : "delete");
    if (intent === "make-default") adoptLocation(context, venue, location);
    return replaceWith(path);
  });
}
