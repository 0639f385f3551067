import type { WalletPackage } from "./account";
import type { AddressForm } from "./address";
import type { Language } from "./language";
import type { Currency } from "./money";
import type { Channel } from "./passcode";
import type { OnlineTerms, PaymentMethod } from "./payment";
import type { Discounts } from "./pricing/discount";
import type { VenueTax } from "./pricing/tax";
import type { ReservationTerms } from "./reservation";
import type { Hours, Scheduling } from "./schedule";
import type { MenuList, SellingType } from "./selling-type";
import type { SocialLink } from "./social";
import type { Survey } from "./survey";
import type { Tracker } from "./tracking";
import type { UpdateChannel } from "./updates";

export interface ThemeColours {
  readonly primary: string;
  readonly accent: string;
  readonly background: string;
}

export const MENU_LAYOUTS = ["list", "grid", "large"] as const;

export interface CheckoutSettings {
  readonly payments: readonly PaymentMethod[];
  readonly scheduling: Scheduling | undefined;
  readonly serviceChargePercent: number;
}

interface DeliverySettings {
  readonly form: AddressForm;
  readonly hasMap: boolean;
  readonly takesGifts: boolean;
  readonly ships: boolean;
}

export interface BranchName {
  readonly branchId: number;
  readonly referenceId: string;
  readonly branchName: string;
}

export interface BranchListing extends BranchName {
  readonly address: string;
  readonly sellingTypes: readonly SellingType[];
  readonly hours: HoursByType;
  readonly pausedUntil: number;
}

/** A type is missing where its hours are not known. */
export type HoursByType = Readonly<Partial<Record<SellingType, Hours>>>;

export interface Table {
  readonly id: number;
  /** What its QR link calls it, in every language. */
  readonly code: string;
  readonly name: string;
  /** Of a table that can be reserved. */
  readonly seats?: number | null | undefined;
}

/** One branch of a business, as its customers see it. */
export interface Venue extends BranchName {
  readonly businessId: number;
  readonly name: string;
  /** Those that its own texts are written in. They fall back to the first. */
  readonly languages: readonly Language[];
  /** All the business's branches, this one included. */
  readonly branches: readonly BranchName[];
  readonly description: string;
  readonly address: string;
  readonly phone: string;
  readonly logo: string | undefined;
  readonly cover: string | undefined;
  readonly domain: string | undefined;
  readonly country: string;
  readonly currency: Currency;
  readonly timeZone: string;
  readonly colours: ThemeColours;
  readonly darkMode: "auto" | "on" | "off";
  readonly layout: (typeof MENU_LAYOUTS)[number];
  readonly showsPrices: boolean;
  /** False for a menu that is only for browsing. */
  readonly hasCart: boolean;
  readonly hasModifiers: boolean;
  /** The tips on offer, as percentages. */
  readonly tipPercents: readonly number[];
  readonly sellingTypes: readonly SellingType[];
  readonly checkout: Readonly<Record<SellingType, CheckoutSettings>>;
  readonly delivery: DeliverySettings;
  readonly asksForCar: boolean;
  readonly asksForTable: boolean;
  /** A dine-in cart carries the order form itself. */
  readonly hasFastCheckout: boolean;
  readonly hasTabs: boolean;
  readonly takesGroups: boolean;
  readonly onlineTerms: readonly OnlineTerms[];
  /** No real money moves. Only a local run has this. */
  readonly hasPracticeGateway: boolean;
  /** Empty where customers log in with a password. */
  readonly passcodeChannels: readonly Channel[];
  readonly wallet:
    | { readonly policy: string; readonly packages: readonly WalletPackage[] }
    | undefined;
  /** The share of an order that goes to its customer's wallet, once it is completed. */
  readonly cashbackPercent: number;
  /** How a customer can ask to be told about their order. */
  readonly updateChannels: readonly UpdateChannel[];
  /** The public key that a browser subscribes to pushes with. */
  readonly pushKey: string;
  /** A pickup's customer can say that they are outside. */
  readonly takesArrivals: boolean;
  readonly whatsapp: string;
  readonly socialLinks: readonly SocialLink[];
  /** Their text is the owner's own HTML, not yet sanitised. */
  readonly policies: readonly { readonly title: string; readonly text: string }[];
  readonly reservations: ReservationTerms | undefined;
  readonly survey: Survey | undefined;
  readonly trackers: readonly Tracker[];
  /** Until then the branch takes no order. */
  readonly pausedUntil: number;
  /** Where the API sends visitors instead. It is not yet checked. */
  readonly movedTo: string | undefined;
  readonly taxes: readonly VenueTax[];
  readonly discounts: Readonly<Partial<Record<MenuList, Discounts>>>;
  readonly ordersAreIdempotent: boolean;
}

export interface Banner {
  readonly id: number;
  readonly title: string;
  readonly text: string;
  readonly picture: string | undefined;
  readonly itemId: number | undefined;
  readonly couponCode: string;
}

/** Nothing, for the branch in view. */
export function otherBranch({ branchId, branches }: Venue, id: number): BranchName | undefined {
  return id === branchId ? undefined : branches.find((each) => each.branchId === id);
}
