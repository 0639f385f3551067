import { type ActionFunctionArgs, data, type LoaderFunctionArgs } from "@remix-run/cloudflare";
import { isReserveType } from "~/domain/selling-type";
import { readForm } from "~/edge/forms";
import { replaceWith } from "~/edge/responses";
import { returnAddressOf } from "~/edge/return-address";
import { pageTitle, type Screen } from "~/kit/screen";
import { saveTime } from "~/ordering/save-time.server";
import { requireShopWithCart } from "~/shop/guards.server";
import { type TimePicker, timePickerOf } from "./picker.server";
import type { TypedTime } from "./time-field";

export interface TimeView extends Screen {
  readonly picker: TimePicker;
  readonly returnTo: string;
}

export interface TimeAnswer {
  readonly typed: TypedTime;
  readonly problem?: string;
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

export async function timeAction(
  args: ActionFunctionArgs,
): Promise<Response | ReturnType<typeof data<TimeAnswer>>> {
  const { context, request } = args;
  const shop = await requireShopWithCart(args);
  const form = await readForm(request);
  const typed = Object.fromEntries(
    ["when", "day", "slot"].map((name) => [name, String(form.get(name) ?? "")]),
  );
  // Looking at another day's times chooses nothing.
  if (form.get("intent") === "update") return data({ typed });
  const problem = saveTime(context, shop, form);
  if (problem) return data({ typed, problem }, 422);
  return replaceWith(returnAddressOf(request, shop.paths.menu));
}
