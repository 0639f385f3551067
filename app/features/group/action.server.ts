import type { ActionFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import { EMPTY_CART, lineKey } from "~/domain/cart";
import { DAY_MS } from "~/domain/duration";
import { GROUP_TYPES, isOrdered } from "~/domain/group";
import { isoInUtc } from "~/domain/hours";
import { LIMITS } from "~/domain/limits";
import { toDecimal } from "~/domain/money";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import { replaceWith, seeOther } from "~/edge/responses";
import {
  amountField,
  answerForm,
  type FormResult,
  Invalid,
  nameField,
  parseForm,
  requireId,
  textField,
  typedText,
} from "~/kit/forms.server";
import { withNotice } from "~/kit/notices.server";
import { billPath, shopPaths } from "~/kit/paths";
import { saveInBrowser } from "~/ordering/save-cart.server";
import type { JoinedGroup } from "~/shop/group.server";
import { requireShopWithCart } from "~/shop/guards.server";
import type { Shop } from "~/shop/shop.server";
import { takePlaceOnTab } from "~/shop/tab.server";
import type { GroupSettingsRequest } from "~/v5/contract/group";
import { type CartActionResult, cartAction } from "../cart/action.server";
import { answerHostForm } from "../invitation/invitation.server";
import { findGroup } from "./group.server";

const INTENTS: readonly unknown[] = [
  "finish",
  "resume",
  "lock-group",
  "unlock-group",
  "save-group",
  "name-host",
  "remove-line",
  "remove-member",
  "new-invitation",
  "leave-group",
];

export async function groupAction(
  args: ActionFunctionArgs,
): Promise<FormResult | CartActionResult> {
  const { context, request } = args;
  const form = await readForm(request);
  const shop = await requireShopWithCart(args);
  const { group, paths } = shop;
  if (form.get("intent") === "leave-group")
    return answerForm(context.t, form, () => leave(context, shop));
  if (form.get("intent") === "open-bill")
    return answerForm(context.t, form, () => openBill(context, shop));
  // The page says what has become of the group, and nothing of it goes to the customer's own cart.
  if (!group) return replaceWith(paths.group);
  if (!INTENTS.includes(form.get("intent")))
    return cartAction(args, (_shop, { line }) => paths.group + (line ? `#line-${line}` : ""), form);
  return answerForm(context.t, form, async () => {
    const answer = await answerHostForm(context, group.membership, form);
    if (answer) return answer;
    await act(context, shop, group, form);
    const path = shopPaths(shop.venue.referenceId, group.current.sellingType).group;
    return replaceWith(form.get("intent") === "save-group" ? withNotice(path, "saved") : path);
  });
}

async function act(
  context: RequestContext,
  shop: Shop,
  group: JoinedGroup,
  form: FormData,
): Promise<void> {
  const { members, closesAt } = group.current;
  const change = (settings: GroupSettingsRequest): Promise<void> =>
    group.change((api, host) => api.changeGroup(host, settings));
  const intent = form.get("intent");
  switch (intent) {
    case "lock-group":
      return change({ locked: true });
    case "unlock-group":
      return change({
        locked: false,
        ...(closesAt && closesAt <= context.now && { closes_at: null }),
      });
    case "save-group":
      return change(settingsIn(context, shop, group, form));
    case "name-host":
      return change(parseForm(form, z.object({ name: nameField(context.t) })));
    case "remove-line": {
      const memberId = requireId(form, "member");
      const line = members
        .find(({ id }) => id === memberId)
        ?.lines.find((each) => lineKey(each) === form.get("line"));
      return line && group.change((api, host) => api.removeLine(host, memberId, line));
    }
    default:
      return group.change((api, member) => api.setDone(member, intent === "finish"));
  }
}

function settingsIn(
  { t, now }: RequestContext,
  { venue }: Shop,
  { current }: JoinedGroup,
  form: FormData,
): GroupSettingsRequest {
  const closing = typedText.refine((typed) => {
    const instant = idFrom(typed) ?? 0;
    return (
      typed === "" || instant === current.closesAt || (instant > now && instant < now + DAY_MS)
    );
  }, t("group.closingPassed"));
  const { name, limit, closesAt, way } = parseForm(
    form,
    z.object({
      name: textField(t, "contact.name", LIMITS.customerName),
      limit: amountField(t, venue.currency),
      closesAt: closing,
      way: typedText,
    }),
  );
  return {
    name: name || undefined,
    spending_limit: limit > 0 ? toDecimal(limit, venue.currency) : null,
    closes_at: closesAt ? isoInUtc(Number(closesAt)) : null,
    selling_types: GROUP_TYPES.find((type) => type === way),
  };
}

/** A dine-in group's order is on a tab, which has kept a place for each of its members. */
async function openBill(context: RequestContext, { venue }: Shop): Promise<Response> {
  const tab = (await findGroup(context, venue))?.order?.tab;
  if (!(await takePlaceOnTab(context, venue, venue.branchId, tab)))
    throw new Invalid([{ message: context.t("refusal.tab_closed") }]);
  return seeOther(billPath(venue.referenceId));
}

/** A host who ends the group has their own lines back in their cart. */
async function leave(context: RequestContext, shop: Shop): Promise<Response> {
  const { venue, way, group } = shop;
  const memory = context.visitor.at(venue);
  if (group) await context.personalApi.parties.leaveGroup(group.membership);
  if (group?.current.self.isHost && !isOrdered(group.current)) {
    const cart = memory.cart ?? EMPTY_CART;
    saveInBrowser(context, shop, {
      ...cart,
      lines: group.current.self.lines,
      revision: cart.revision + 1,
    });
  }
  memory.group.clear();
  return replaceWith(withNotice(shopPaths(venue.referenceId, way).cart, "groupLeft"));
}
