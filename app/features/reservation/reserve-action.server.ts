import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import { dateTimeFrom } from "~/domain/clock-text";
import { LIMITS } from "~/domain/limits";
import type { MessageKey, Translate } from "~/domain/messages";
import { parsePhone } from "~/domain/phone";
import { type Booking, isStanding, type Reservation } from "~/domain/reservation";
import { withLatinDigits } from "~/domain/text";
import { dateInZone } from "~/domain/time-zone";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm, textIn } from "~/edge/forms";
import { keyOfForm, randomId } from "~/edge/random-id.server";
import { replaceWith, seeOther } from "~/edge/responses";
import { ApiOutage, ApiRefusal, isRefusal } from "~/v5/client/failures";
import type { Guest } from "~/v5/client/reservation-client.server";
import { rememberContact } from "../account/details.server";
import { resendPasscode } from "../auth/passcode.server";
import { apiFor } from "../auth/session.server";
import { askForPasscode, phoneProofFor } from "../checkout/guest-phone.server";
import { typedIn } from "../forms/answer";
import { answerForm, type FormResult, Invalid, requireIntent } from "../forms/answer.server";
import { FieldReader } from "../forms/field-reader.server";
import { type BookingDraft, changePlan } from "../plan/cookie.server";
import { withNotice } from "../shell/notices.server";
import { ifAnswered } from "../venue/api-errors.server";
import { reservationPath, shopPaths } from "../venue/paths";
import { draftFrom, hasCartFor } from "./draft.server";
import { requireReservable } from "./guards.server";
import { recentReservations, rememberReservation } from "./recent.server";
import { forgetUnanswered } from "./unanswered.server";

export async function reserveAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const { t } = context;
  const reservable = await requireReservable(args);
  const { venue, type, terms } = reservable;
  const form = await readForm(request);
  const intent = form.get("intent");
  // Before anything is judged, so that the page comes back with this party's and this day's times.
  const draft = draftFrom(context, venue, type, form);
  changePlan(context, venue, { booking: draft });
  const phone = textIn(form, "phone", LIMITS.phoneInput) ?? "";
  rememberContact(context, {
    name: textIn(form, "name", LIMITS.customerName),
    phone: parsePhone(phone, venue.country)?.e164 ?? phone,
  });
  return answerForm(t, form, async () => {
    if (intent === "resend-passcode") await resendPasscode(context, venue, "guest");
    if (intent === "update" || intent === "resend-passcode")
      return data({ typed: typedIn(form), problems: [] });
    requireIntent(t, form, "reserve", ...(terms.ordersAhead ? ["order-ahead"] : []));
    const fields = new FieldReader(t, form);
    const booking = readBooking(t, fields, draft, form);
    const note = fields.text("note", "contact.note", LIMITS.orderNote);
    if (intent === "order-ahead") {
      fields.requireValid();
      return orderAhead(context, venue, booking);
    }
    const guest = {
      name: fields.text("name", "contact.name", LIMITS.customerName, "problem.nameMissing"),
      phone: fields.phone(venue.country),
      note,
    };
    fields.requireValid();
    const key = keyOfForm(form);
    return reserve(context, venue, booking, { ...guest, idempotencyKey: key }, form).catch(
      (error: unknown) => {
        if (error instanceof ApiOutage) {
          const { start, tableId } = booking;
          changePlan(context, venue, {
            unanswered: { branchId: venue.branchId, key, start, tableId },
          });
        }
        if (error instanceof ApiRefusal) forgetUnanswered(context, venue);
        if (isRefusal(error, "key_taken")) return madeFromAccount(t, form);
        throw error;
      },
    );
  });
}

/** The outage that lost its answer also logged the customer out. Once told, they may make another. */
function madeFromAccount(t: Translate, form: FormData): FormResult {
  const problems = [{ message: t("refusal.reservedFromAccount") }];
  return data({ typed: { ...typedIn(form), key: randomId() }, problems }, 422);
}

function readBooking(
  t: Translate,
  fields: FieldReader,
  { type, party, date, start, tableId }: BookingDraft,
  form: FormData,
): Booking {
  if (party === 0) fields.refuse("party", t("problem.partyMissing"));
  if (form.get("date") && date !== withLatinDigits(String(form.get("date")).trim()))
    fields.refuse("date", t("problem.dateInvalid"));
  else if (start === undefined)
    fields.refuse(
      "time",
      t(dateTimeFrom(String(form.get("time"))) ? "time.dayChanged" : "time.slot_required"),
    );
  if (form.get("table") && tableId === undefined)
    fields.refuse("table", t("problem.table_unknown"));
  return { type, party, start: start ?? 0, tableId };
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
  const refusal = (key: MessageKey, fieldId: string): Invalid =>
    new Invalid([{ message: context.t(key), fieldId }]);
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
  guest: Omit<Guest, "phoneProof">,
  form: FormData,
): Promise<Response> {
  const reservation =
    (await sameAsEarlier(context, venue, booking, guest)) ??
    (await apiFor(context, venue)
      .reservations.reserve(venue, booking, {
        ...guest,
        phoneProof: await phoneProofFor(context, venue, guest.phone, form),
      })
      .catch((error: unknown) => {
        if (isRefusal(error, "phone_unverified"))
          return askForPasscode(context, venue, guest.phone);
        throw error;
      }));
  rememberReservation(context, reservation);
  changePlan(context, venue, { booking: undefined, unanswered: undefined });
  const path = reservationPath(venue.referenceId, reservation.id);
  const isAsAsked = isSame(reservation, venue, booking, guest) && reservation.note === guest.note;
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
  const recent = recentReservations(context, venue).find(({ from }) => from === start);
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
