import { type ActionFunctionArgs, data, type LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Account, SavedLocation } from "~/domain/account";
import { EMPTY_MENU } from "~/domain/menu";
import { readForm } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import { errorScreen, replaceWith } from "~/edge/responses";
import { answerForm, type FormResult, formAnswer } from "~/kit/forms.server";
import { withNotice } from "~/kit/notices.server";
import { venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { apiFor, requireNamedAccount } from "~/shop/account.server";
import type { DeliveryShop } from "~/shop/guards.server";
import { requireVenue } from "~/shop/guards.server";
import { shopOf } from "~/shop/shop.server";
import { type LocationRow, locationRows } from "../delivery/locations.server";
import { type LocationFormView, locationFormView, locationIn } from "./location-form.server";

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
  if (intent === "update") return data(formAnswer(form));
  // It has gone, or was never this customer's.
  if (id !== undefined && !location) return replaceWith(path);

  const deliverToDefault = (usual: SavedLocation): void => {
    const { places, plan } = context.visitor.at(venue);
    places.chooseLocation(usual, "default");
    plan.change({ linked: undefined });
  };
  return answerForm(context.t, form, async () => {
    if (intent === "save-location") {
      const edited = locationIn(context, shop, form, location);
      await accounts.saveLocation(edited);
      if (location?.isDefault) deliverToDefault({ ...location, ...edited, id: location.id });
      return replaceWith(withNotice(path, "saved"));
    }
    if (!location || (intent !== "make-default" && intent !== "delete-location"))
      throw errorScreen(400);
    await accounts.changeLocation(location.id, intent === "make-default" ? "default" : "delete");
    if (intent === "make-default") deliverToDefault(location);
    return replaceWith(path);
  });
}
