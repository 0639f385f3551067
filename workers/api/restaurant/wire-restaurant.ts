import type { WireRestaurant } from "~/v5/contract/restaurant";
import { wireSurvey } from "../feedback/wire-survey";
import { wireReservationSettings } from "../reservations/wire-reservation";
import type { Branch } from "../venues/find-branch";
import type { Presenter } from "../venues/presenter";
import { pauseOf } from "../venues/selling";
import type { WireAccounts } from "./wire-accounts";
import { wireCheckouts } from "./wire-checkout";

export function wireRestaurant(
  present: Presenter,
  allBranches: readonly Branch[],
  themeId = "",
): Omit<WireRestaurant, keyof WireAccounts | "order_updates" | "push_key"> {
  const { branch } = present;
  const { file, settings } = branch;
  const theme = (Object.hasOwn(file.themes, themeId) && file.themes[themeId]) || file.theme;
  const { primary = "", accent = "", background = "", dark_mode, layout } = theme;
  return {
    business_name: present.text(file.name),
    user_id: branch.businessId,
    reference_id: settings.id,
    branch_id: branch.id,
    branch_name: present.text(settings.name),
    branches: allBranches.map((each) => ({
      id: each.id,
      name: present.text(each.settings.name),
      reference_id: each.settings.id,
    })),
    currency: file.currency,
    round_to: file.round_to,
    country_code: file.country,
    locales: file.languages,
    dark_mode,
    menu_layout: layout,
    hide_price: file.hide_price,
    enable_cart: file.cart,
    enable_modifiers: true,
    tip_percents: file.tips,
    ...wireCheckouts(branch),
    whatsapp_phone: file.whatsapp ?? "",
    social_links: Object.entries(file.social).map(([name, url]) => ({ name, url })),
    policies: file.policies.map(({ name, text }) => ({
      title: present.text(name),
      text: present.text(text),
    })),
    reservation: wireReservationSettings(branch),
    paused_until: pauseOf(branch),
    ...wireSurvey(present),
    theme: { primary, accent, background },
    description: present.text(file.description),
    address: present.text(settings.address),
    phone: settings.phone ?? "",
    logo: present.picture(file.logo),
    cover: present.picture(file.cover),
    time_zone: file.time_zone,
    domain: file.domain ?? "",
    taxes: present.taxes(file.taxes),
    idempotent_orders: true,
    takes_arrivals: true,
    group_orders: file.group_orders,
  };
}
