import { allowedPayments } from "~/domain/payment";
import { parsePhone } from "~/domain/phone";
import type { SellingType } from "~/domain/selling-type";
import type { FileBranch } from "./branch";
import { type FileProblem, priceProblems, repeats } from "./problems";
import type { VenueFile } from "./venue";
import { itemsIn, type Located, located, type Path } from "./walk";

/** What is wrong with where and how the branches sell. */
export function* branchProblems(venue: VenueFile): Generator<FileProblem> {
  for (const [type, settings] of Object.entries(venue.selling)) {
    if (allowedPayments(venue.payments, settings).length === 0) {
      yield { path: ["selling", type], message: "This leaves none of the venue's payments" };
    }
  }
  const hasPlaces = venue.branches.some(
    ({ zones, shipping }) => zones.length + shipping.length > 0,
  );
  if (venue.selling.delivery && !hasPlaces) {
    yield {
      path: ["selling", "delivery"],
      message: "Give a branch zones or shipping to deliver to",
    };
  }
  if (venue.selling.dinein?.tab && venue.branches.every(({ tables }) => tables.length === 0))
    yield {
      path: ["selling", "dinein", "tab"],
      message: "A tab is a table's, so give a branch tables",
    };
  yield* reservationProblems(venue);
  for (const [branch, path] of located(venue.branches, ["branches"])) {
    const mentions: Located<readonly string[]>[] = [
      [branch.types ?? [], [...path, "types"]],
      [Object.keys(branch.type_hours), [...path, "type_hours"]],
      ...branch.dated_hours.map(
        ({ types = [] }, index): Located<readonly string[]> => [
          types,
          [...path, "dated_hours", index, "types"],
        ],
      ),
    ];
    for (const [types, at] of mentions) {
      for (const type of types.filter((each) => !venue.selling[each as SellingType]))
        yield { path: at, message: `${type} is not on under selling` };
    }
    yield* repeats(venue, located(branch.tables, [...path, "tables"]));
    for (const [phone, at] of located(branch.staff_phones, [...path, "staff_phones"]))
      if (!parsePhone(phone, venue.country))
        yield { path: at, message: `${phone} is not a phone number in its country's format` };
    yield* deliveryProblems(venue, branch, path);
  }
}

function* deliveryProblems(
  venue: VenueFile,
  branch: FileBranch,
  path: Path,
): Generator<FileProblem> {
  const zones = located(branch.zones, [...path, "zones"]);
  yield* repeats(venue, zones);
  for (const [zone, at] of zones) {
    yield* repeats(venue, located(zone.areas, [...at, "areas"]));
    for (const name of ["fee", "min_order", "free_over"] as const)
      yield* priceProblems(venue, zone[name], at, name);
  }
  const countries = located(branch.shipping, [...path, "shipping"]);
  const codes = countries.map(([{ country }, at]) => [{ name: country }, at] as const);
  yield* repeats(venue, codes, "List each country once");
  for (const [terms, at] of countries) {
    if (terms.country === venue.country)
      yield { path: at, message: "Shipping is to other countries. Use a zone for your own" };
    for (const name of ["fee", "fee_per_kg", "min_order"] as const)
      yield* priceProblems(venue, terms[name], at, name);
  }
}

function* reservationProblems(venue: VenueFile): Generator<FileProblem> {
  const { reservations, branches, payments } = venue;
  if (!reservations) return;
  const hasSeats = branches.some(({ tables }) => tables.some(({ seats }) => seats));
  if (reservations.of.includes("table") && !hasSeats)
    yield {
      path: ["reservations"],
      message: "Give a branch tables with seats, such as { name: 1, seats: 4 }",
    };
  if (!reservations.order_ahead) return;
  const path = ["reservations", "order_ahead"];
  if (!itemsIn(venue).some(([{ lists }]) => lists.includes("reservation")))
    yield { path, message: "No item has reservation among its lists" };
  if (allowedPayments(payments, reservations).length === 0)
    yield { path, message: "This leaves none of the venue's payments" };
}
