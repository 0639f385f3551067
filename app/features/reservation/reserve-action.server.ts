import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import { z } from "zod";
import { dateTimeFrom } from "~/domain/clock-text";
import { latinDigits } from "~/domain/digits";
import { LIMITS } from "~/domain/limits";
import type { MessageKey, Translate } from "~/domain/messages";
import { parsePhone } from "~/domain/phone";
import { type Booking, isStanding, type Reservation } from "~/domain/reservation";
import { dateInZone } from "~/domain/time-zone";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm, textIn } from "~/edge/forms";
import { replaceWith, seeOther } from "~/edge/responses";
import { ifAnswered } from "~/kit/api-errors.server";
import {
  answerForm,
  type FormResult,
  formAnswer,
  Invalid,
  nameField,
  parseForm,
  phoneField,
  requireIntent,
  textField,
  typedText,
} from "~/kit/forms.server";
import { withNotice } from "~/kit/notices.server";
import { reservationPath, shopPaths } from "~/kit/paths";
import { askForPasscode, phoneProofFor } from "~/ordering/guest-phone.server";
import { sendOnce } from "~/ordering/send-once.server";
import { apiFor, findAccount } from "~/shop/account.server";
import { resendPasscode } from "~/shop/passcode.server";
import type { BookingDraft } from "~/shop/shop.server";
import { ApiOutage, isRefusal } from "~/v5/client/failures";
import type { Guest } from "~/v5/client/reservation-client.server";
import { draftFrom, forgetUnanswered, hasCartFor } from "./draft.server";
import { requireReservable } from "./guards.server";

export async function reserveAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const { t } = context;
  const reservable = await requireReservable(args);
  const { venue, type, terms } = reservable;
  const form = await readForm(request);
  const intent = form.get("intent");
  // Before anything is judged, so that the page comes back with this party's and this day's times.
  const draft = draftFrom(context, venue, type, form);
  context.visitor.at(venue).plan.change({ booking: draft });
  const typedPhone = textIn(form, "phone", LIMITS.phoneInput) ?? "";
  const contact = {
    name: textIn(form, "name", LIMITS.customerName) ?? "",
    phone: parsePhone(typedPhone, venue.country)?.e164 ?? typedPhone,
  };
  const account = await findAccount(context, venue);
  context.visitor.at(venue).rememberContact(contact, account, String(form.get("seenContact")));
  return answerForm(t, form, async () => {
    if (intent === "resend-passcode") await resendPasscode(context, venue, "guest");
    if (intent === "update" || intent === "resend-passcode") return data(formAnswer(form));
    requireIntent(t, form, "reserve", ...(terms.ordersAhead ? ["order-ahead"] : []));
    const booking = { type, party: draft.party, start: draft.start ?? 0, tableId: draft.tableId };
    const note = textField(t, "contact.note", LIMITS.orderNote);
    const asked = bookingSchema(t, draft, form);
    if (intent === "order-ahead") {
      if (venue.pausedUntil > context.now)
        throw new Invalid([{ message: t("reserve.orderingPaused") }]);
      parseForm(form, asked.extend({ note }));
      return orderAhead(context, venue, booking);
    }
    const schema = asked.extend({ name: nameField(t), phone: phoneField(t, venue.country), note });
    const { name, phone, note: typedNote } = parseForm(form, schema);
    const guest = { name, phone, note: typedNote };
    return reserve(context, venue, booking, guest, form).catch((error: unknown) => {
      const { start, tableId } = booking;
      if (error instanceof ApiOutage)
        context.visitor
          .at(venue)
          .plan.change({ unanswered: { branchId: venue.branchId, start, tableId } });
      else forgetUnanswered(context, venue);
      throw error;
    });
  });
}

/** The draft has read these fields already, and this says what it could not read. */
function bookingSchema(
  t: Translate,
  { party, date, start, tableId }: BookingDraft,
  form: FormData,
): z.ZodObject<Record<"party" | "date" | "time" | "table", z.ZodType<string>>> {
  const typedDate = latinDigits(String(form.get("date") ?? "").trim());
  const isDateRead = typedDate === "" || typedDate === date;
  const isOtherDay = dateTimeFrom(String(form.get("time"))) !== undefined;
  return z.object({
    party: typedText.refine(() => party > 0, t("problem.partyMissing")),
    date: typedText.refine(() => isDateRead, t("problem.dateInvalid")),
    time: typedText.refine(
      () => !isDateRead || start !== undefined,
      t(isOtherDay ? "time.dayChanged" : "time.slot_required"),
    ),
    table: typedText.refine((typed) => !typed || tableId !== undefined, t("problem.table_unknown")),
  });
}

/** Nothing is held until the order is placed, but nobody should fill a cart for a time that has gone. */
async function orderAhead(
  context: RequestContext,
  venue: Venue,
  { type, party, start, tableId }: Booking,
): Promise<Response> {
  const free = await apiFor(context, venue).reservations.freeTimes(
    venue,
    type,
    party,
    dateInZone(start, venue.timeZone),
  );
  const time = free.times.find(({ from }) => from === start);
  const refusal = (key: MessageKey, field: string): Invalid =>
    new Invalid([{ message: context.t(key), field }]);
  if (await standingAt(context, venue, start)) throw refusal("reserve.alreadyReserved", "time");
  if (party > free.largestParty) throw refusal("refusal.party_too_large", "party");
  if (!time) throw refusal("refusal.time_taken", "time");
  if (tableId !== undefined && !time.tableIds.includes(tableId))
    throw refusal("refusal.table_taken", "table");
  const paths = shopPaths(venue.referenceId, type);
  return seeOther(hasCartFor(context, venue, type) ? paths.cart : paths.menu);
}

async function reserve(
  context: RequestContext,
  venue: Venue,
  booking: Booking,
  guest: Pick<Guest, "name" | "phone" | "note">,
  form: FormData,
): Promise<Response> {
  const memory = context.visitor.at(venue);
  const repeated = await sameAsEarlier(context, venue, booking, guest);
  const phoneProof = repeated ? undefined : await phoneProofFor(context, venue, guest.phone, form);
  const { reservations } = apiFor(context, venue);
  const outcome = await sendOnce(memory, "reservation", form.get("key"), {
    send: async (idempotencyKey) =>
      repeated ?? reservations.reserve(venue, booking, { ...guest, phoneProof, idempotencyKey }),
    compare: (made) => ({
      isSame: isSame(made, venue, booking, guest),
      isCalledOff: !isStanding(made.status),
    }),
  }).catch((error: unknown) => {
    if (!isRefusal(error, "phone_unverified")) throw error;
    return askForPasscode(context, venue, guest.phone);
  });
  // The outage that lost its answer also logged the customer out. Once told, they may make another.
  if (outcome.step === "log-in")
    throw new Invalid([{ message: context.t("refusal.reservedFromAccount") }]);
  const { step, result } = outcome;
  memory.rememberReservation(result);
  memory.plan.change({ booking: undefined, unanswered: undefined });
  memory.forgetTypedContact();
  const path = reservationPath(venue.referenceId, result.id);
  const isAsAsked = step === "show" && result.note === guest.note;
  return replaceWith(isAsAsked ? path : withNotice(path, "reservedEarlier"));
}

/** After Back the form has a new key, so a repeat is known by what it asks for. */
async function sameAsEarlier(
  context: RequestContext,
  venue: Venue,
  booking: Booking,
  guest: Pick<Guest, "name" | "phone">,
): Promise<Reservation | undefined> {
  const earlier = await standingAt(context, venue, booking.start);
  return earlier && isSame(earlier, venue, booking, guest) ? earlier : undefined;
}

/** One that this browser has made for that time. */
async function standingAt(
  context: RequestContext,
  venue: Venue,
  start: number,
): Promise<Reservation | undefined> {
  const recent = context.visitor
    .at(venue)
    .reservations.get()
    .find(({ from }) => from === start);
  const earlier =
    recent && (await ifAnswered(apiFor(context, venue).reservations.one(recent.id, recent.secret)));
  return isStanding(earlier?.status) ? earlier : undefined;
}

function isSame(
  made: Reservation,
  { branchId }: Venue,
  { type, party, start, tableId = made.table?.id }: Booking,
  { name, phone }: Pick<Guest, "name" | "phone">,
): boolean {
  return (
    JSON.stringify([
      made.branchId,
      made.type,
      made.party,
      made.from,
      made.table?.id,
      made.name,
      made.phone,
    ]) === JSON.stringify([branchId, type, party, start, tableId, name, phone])
  );
}
