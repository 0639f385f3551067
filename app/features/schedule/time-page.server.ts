import { type ActionFunctionArgs, data, type LoaderFunctionArgs } from "@remix-run/cloudflare";
import { isReserveType } from "~/domain/selling-type";
import { readForm } from "~/edge/forms";
import { returnAddressOf } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import type { FormResult } from "~/kit/forms.server";
import { answerForm, formAnswer, Invalid } from "~/kit/forms.server";
import { pageTitle, type Screen } from "~/kit/screen";
import { shareTime } from "~/ordering/save-cart.server";
import { saveTime } from "~/ordering/save-time.server";
import { requireShopWithCart } from "~/shop/guards.server";
import { reopenShop } from "~/shop/shop.server";
import { type TimePicker, timePickerOf } from "./picker.server";

export interface TimeView extends Screen {
  readonly picker: TimePicker;
  readonly returnTo: string;
}

export async function loadTime(args: LoaderFunctionArgs): Promise<TimeView> {
  const { context, request } = args;
  const shop = await requireShopWithCart(args);
  if (isReserveType(shop.way)) throw replaceWith(shop.paths.time);
  const returnTo = returnAddressOf(request, shop.paths.menu);
  const picker = timePickerOf(context, shop);
  if (!picker || shop.timing.obstacle) throw replaceWith(returnTo);
  return {
    title: pageTitle(context.t("time.chooseSlot"), shop.venue.name),
    picker,
    returnTo,
  };
}

export async function timeAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const shop = await requireShopWithCart(args);
  const form = await readForm(request);
  // Looking at another day's times chooses nothing.
  if (form.get("intent") === "update") return data(formAnswer(form));
  return answerForm(context.t, form, async () => {
    const message = saveTime(context, shop, form);
    if (message) throw new Invalid([{ message, field: "slot" }]);
    context.visitor.at(shop.venue).overruleTabs("time");
    if (shop.group) await shareTime(await reopenShop(context, shop));
    return replaceWith(returnAddressOf(request, shop.paths.menu));
  });
}
