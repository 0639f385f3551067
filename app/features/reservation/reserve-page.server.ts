import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { MINUTE_MS } from "~/domain/duration";
import type { FreeTimes } from "~/domain/reservation";
import type { RequestContext } from "~/edge/context";
import { durationText } from "~/edge/language/duration-text";
import { ifAnswered, orErrorScreen } from "~/kit/api-errors.server";
import { readablePhone } from "~/kit/customer-text.server";
import { pageTitle, type Screen } from "~/kit/screen";
import { clockLabel, dateLabel } from "~/kit/time-labels.server";
import { reserveChoices, type TypeChoice, typeChoice } from "~/kit/type-names.server";
import { accountAt, apiFor } from "~/shop/account.server";
import { type PasscodeView, passcodeView } from "~/shop/passcode.server";
import { bookingDraftAt } from "~/shop/shop.server";
import type { SelectOption } from "~/ui/field";
import { sharingOf } from "../seo/sharing.server";
import { draftFrom, hasCartFor, unansweredAt, withUnansweredTime } from "./draft.server";
import { type Reservable, requireReservable } from "./guards.server";

interface TimeOption extends SelectOption {
  readonly tableIds: readonly number[];
}

export interface ReserveView extends Screen {
  readonly heading: string;
  readonly where: string;
  readonly path: string;
  readonly otherTypes: readonly TypeChoice[];
  readonly parties: readonly SelectOption[];
  readonly largestParty: number;
  readonly days: readonly SelectOption[];
  readonly times: readonly TimeOption[];
  readonly stay: string;
  readonly tables: readonly SelectOption[];
  readonly saved: Readonly<
    Record<
      "party" | "date" | "time" | "table" | "name" | "phone" | "note" | "key" | "seenContact",
      string
    >
  >;
  readonly passcode: PasscodeView | undefined;
  readonly orderAhead: "offered" | "begun" | "paused" | undefined;
}

const USUAL_PARTY = { reserv_dinein: 2, reserv_service: 1 };

export async function loadReserve(args: LoaderFunctionArgs): Promise<ReserveView> {
  const { context } = args;
  const { t, visitor, pageUrl } = context;
  const reservable = await requireReservable(args);
  const { venue, type, terms } = reservable;
  const isLinked = ["party", "date", "time"].some((name) => pageUrl.searchParams.has(name));
  const draft = isLinked
    ? draftFrom(context, venue, type, pageUrl.searchParams)
    : bookingDraftAt(context, venue, type);
  const [{ party, free }, tables, account] = await Promise.all([
    nearestOffer(context, reservable, draft?.party || USUAL_PARTY[type], draft?.date),
    terms.choosesTable && type === "reserv_dinein"
      ? ifAnswered(context.publicApi.tables(venue))
      : undefined,
    accountAt(context, venue),
  ]);
  const memory = visitor.at(venue);
  const { name, phone, seenContact } = memory.contactFor(account);
  const hasOrder = hasCartFor(context, venue, type);
  const { name: heading, href: path } = typeChoice(t, venue, type);
  const [first] = free.times;
  const orderAhead =
    (venue.pausedUntil > context.now && "paused") || (hasOrder ? "begun" : "offered");
  const unanswered = unansweredAt(context, venue);
  return {
    title: pageTitle(heading, venue.name),
    description: venue.description,
    sharing: sharingOf(args, venue, path),
    heading,
    where: venue.address || venue.branchName,
    path,
    otherTypes: reserveChoices(t, venue).filter(({ kind }) => kind !== type),
    parties: Array.from({ length: free.largestParty }, (_, index) => ({
      value: String(index + 1),
      label: t("reserve.guests", { count: index + 1 }),
    })),
    largestParty: free.largestParty,
    days: free.dates.map((value) => ({ value, label: dateLabel(context, venue, value) })),
    times: withUnansweredTime(venue, free, unanswered).map(({ from, tableIds }) => ({
      value: new Date(from).toISOString(),
      label: clockLabel(context, venue, from),
      tableIds,
    })),
    stay: first ? durationText(t, (first.to - first.from) / MINUTE_MS) : "",
    tables: (tables ?? [])
      .filter(({ seats }) => (seats ?? 0) >= party)
      .map(({ id, name, seats }) => ({
        value: String(id),
        label: `${t("plan.table", { name })} · ${t("reserve.seats", { count: seats ?? 0 })}`,
      })),
    saved: {
      party: String(party),
      date: free.date,
      time: draft?.start ? new Date(draft.start).toISOString() : "",
      table: String(draft?.tableId ?? ""),
      name,
      phone: readablePhone(phone),
      seenContact,
      note: draft?.note ?? "",
      key: memory.keyFor("reservation"),
    },
    passcode: account ? undefined : passcodeView(context, venue, "guest"),
    orderAhead: terms.ordersAhead ? orderAhead : undefined,
  };
}

/** A party or a day that the form could not show gives way to the nearest that it can. */
async function nearestOffer(
  context: RequestContext,
  { venue, type }: Reservable,
  wanted: number,
  date: string | undefined,
): Promise<{ party: number; free: FreeTimes }> {
  const ask = (party: number, day: string | undefined): Promise<FreeTimes> =>
    orErrorScreen(context, apiFor(context, venue).reservations.freeTimes(venue, type, party, day));
  const free = await ask(wanted, date);
  const party = Math.min(wanted, free.largestParty);
  const day = date && free.dates.includes(date) ? date : undefined;
  return { party, free: party === wanted && day === date ? free : await ask(party, day) };
}
