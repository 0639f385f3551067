import { parseWithZod } from "@conform-to/zod/v4";
import { z } from "zod";
import {
  type Cart,
  lineKey,
  resetCart,
  withLineAdded,
  withLineCount,
  withLineReplaced,
  withoutLine,
} from "~/domain/cart";
import { type Choice, type ChoiceProblem, checkChoice, limitBrokenBy } from "~/domain/choice";
import type { Item } from "~/domain/menu";
import type { MessageKey } from "~/domain/messages";
import type { TrackedEvent } from "~/domain/tracking";
import type { RequestContext } from "~/edge/context";
import { plainFields } from "~/edge/forms";
import { saveCart } from "~/ordering/save-cart.server";
import { takeGroupEnding } from "~/shop/group.server";
import { readCart } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import { trackAddition } from "~/shop/tracking.server";
import { choiceFromForm, countFrom, describeProblem } from "./choice-form";

export interface EditRefusal {
  /** One sentence, for a page that does not show the item's own form. */
  readonly message: string;
  readonly problems: readonly ChoiceProblem[];
}

export interface EditResult {
  /** The item that the edit was about, which is the customer's place in the menu. */
  readonly item?: Item | undefined;
  /** The key of a line whose count was set, which is their place in the cart. */
  readonly line?: string | undefined;
  readonly refusal?: EditRefusal;
  readonly event?: TrackedEvent | undefined;
}

type Attempt =
  | { cart: Cart; item?: Item | undefined }
  | { problems: readonly ChoiceProblem[]; item: Item }
  | { reason: MessageKey };

/** Applies one cart form. A refused one leaves the cart as it was. */
export async function editCart(
  context: RequestContext,
  shop: Shop,
  form: FormData,
  isSecondTry = false,
): Promise<EditResult> {
  const { t } = context;
  const refuse = (message: string): EditResult => ({ refusal: { message, problems: [] } });
  const edit = parseCartEdit(form);
  if (!edit) return refuse(t("problem.unknownEdit"));
  if (edit.intent === "refresh") return {};

  const before = readCart(context, shop);
  const attempt = attemptEdit(shop, before.cart, edit, form);
  if ("reason" in attempt) return refuse(t(attempt.reason));
  if ("problems" in attempt) {
    const { item, problems } = attempt;
    const sentences = problems.map((problem) => describeProblem(t, problem));
    return { item, refusal: { message: `${item.name} – ${sentences.join(" ")}`, problems } };
  }
  const { cart, item } = attempt;
  if (edit.intent === "reset" && !shop.group) context.visitor.at(shop.venue).endOrder();
  const edited = { ...cart, revision: cart.revision + 1, lastEditId: editIdOf(form) };
  const unsaved = await saveCart(context, shop, edited);
  if (unsaved?.isOvertaken && !isSecondTry) return editCart(context, shop, form, true);
  if (unsaved) return refuse(unsaved.message);
  if (item) holdDefaultSlot(context, shop, item);
  return {
    item,
    line: edit.intent === "set-count" ? edit.line : undefined,
    event: item && trackAddition(context, shop, item, before),
  };
}

/** What was meant for a group that has ended must not slip into the customer's own cart. */
export function refusalIfGroupEnded(
  context: RequestContext,
  { venue }: Shop,
): EditResult | undefined {
  if (!takeGroupEnding(context, venue)) return undefined;
  return { refusal: { message: context.t("notice.groupEnded"), problems: [] } };
}

/** The default slot moves with the clock and with other orders, and must not take a timed item with it. */
function holdDefaultSlot(context: RequestContext, { venue, type, timing }: Shop, item: Item): void {
  if (timing.slot && item.rules.length > 0)
    context.visitor.at(venue).choices.change({ slot: { type, start: timing.slot.from } });
}

export function editIdOf(form: FormData): string {
  return String(form.get("id") ?? "").slice(0, 16);
}

function attemptEdit(
  shop: Shop,
  cart: Cart,
  edit: Exclude<CartEdit, { intent: "refresh" }>,
  form: FormData,
): Attempt {
  switch (edit.intent) {
    case "add":
      return addItem(shop, cart, edit.add, form);
    case "add-item":
      return addItem(shop, cart, edit.item, form, edit.line);
    case "set-count":
      return setCount(shop, cart, edit.line, edit.count);
    case "remove":
      return removeLine(shop, cart, edit.line);
    case "reset":
      return { cart: resetCart(cart) };
  }
}

function addItem(
  shop: Shop,
  cart: Cart,
  itemId: number,
  form: FormData,
  replaced?: string,
): Attempt {
  const item = shop.offer.items.get(itemId);
  if (!item)
    return {
      reason: shop.menu.items.has(itemId) ? "problem.itemUnavailable" : "problem.itemUnknown",
    };

  const asked = choiceFromForm(item, form);
  const { problems } = checkChoice(item, asked);
  if (problems) return { problems, item };

  const key = lineKey(asked);
  if (replaced)
    return merged(shop, item, key, {
      ...cart,
      lines: withLineReplaced(cart.lines, replaced, asked),
    });

  // The first tap on Add brings the label's minimum. After that, the button is a stepper.
  const isStep = !form.has("count") && findLine(cart, key) !== undefined;
  return merged(shop, item, key, {
    ...cart,
    lines: withLineAdded(cart.lines, isStep ? { ...asked, count: 1 } : asked),
  });
}

/** The choice itself was sound, so a problem can only be that it has joined others of its item. */
function merged({ group }: Shop, item: Item, key: string, cart: Cart): Attempt {
  const line = findLine(cart, key);
  const label = item.labels.find(({ id }) => id === line?.labelId);
  if (!line || !label) return { cart, item };
  // An item's limit is on the whole order.
  const theirs = group?.current.members.filter(({ id }) => id !== group.current.self.id) ?? [];
  const others = [...withoutLine(cart.lines, key), ...theirs.flatMap(({ lines }) => lines)];
  const limit =
    line.count > label.maximum ? label.maximum : limitBrokenBy({ ...line, item, label }, others);
  return limit ? { item, problems: [{ code: "line_full", limit }] } : { cart, item };
}

function setCount(shop: Shop, cart: Cart, key: string, count: number): Attempt {
  const item = itemOfLine(shop, cart, key);
  if (!item) return { reason: "problem.lineUnknown" };
  return checked(shop, item, key, { ...cart, lines: withLineCount(cart.lines, key, count) });
}

/** Removing a line that has gone is no error: the form was only sent twice. */
function removeLine(shop: Shop, cart: Cart, key: string): Attempt {
  return {
    cart: { ...cart, lines: withoutLine(cart.lines, key) },
    item: itemOfLine(shop, cart, key),
  };
}

function checked(shop: Shop, item: Item, key: string, cart: Cart): Attempt {
  const line = findLine(cart, key);
  const problems = line && checkChoice(item, line).problems;
  return problems ? { problems, item } : merged(shop, item, key, cart);
}

function findLine(cart: Cart, key: string): Choice | undefined {
  return cart.lines.find((line) => lineKey(line) === key);
}

function itemOfLine({ menu }: Shop, cart: Cart, key: string): Item | undefined {
  const line = findLine(cart, key);
  return line && menu.items.get(line.itemId);
}

const line = z.string();
const itemId = z.string().transform(countFrom);
// Judged against the item's own limits later, where the message can name them.
const count = z.string().optional().transform(countFrom);

const cartEdit = z.discriminatedUnion("intent", [
  z.object({ intent: z.literal("add"), add: itemId }),
  z.object({ intent: z.literal("add-item"), item: itemId, line: line.optional() }),
  z.object({ intent: z.literal("set-count"), line, count }),
  z.object({ intent: z.literal("remove"), line }),
  z.object({ intent: z.literal("reset") }),
  z.object({ intent: z.literal("refresh") }),
]);

type CartEdit = z.output<typeof cartEdit>;

/** Fields that are not named here, such as a price, are never read. */
function parseCartEdit(form: FormData): CartEdit | undefined {
  const fields = plainFields(form);
  // A menu's add button is the one submit button that is not named "intent".
  if (fields.has("add")) fields.set("intent", "add");
  const submission = parseWithZod(fields, { schema: cartEdit });
  return submission.status === "success" ? submission.value : undefined;
}
