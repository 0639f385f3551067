import { z } from "zod";
import { PHONE_STATUSES, WALLET_ENTRY_KINDS } from "~/domain/account";
import { CHANNELS, RESEND_SECONDS } from "~/domain/passcode";
import { storedPlaceFields } from "./address";
import {
  amount,
  flag,
  instant,
  integer,
  list,
  map,
  optional,
  own,
  signedAmount,
  text,
} from "./values";

export const walletPackage = own(
  z.object({ id: integer, name: text, description: text, price: amount, credit: amount }),
);

const walletEntry = own(
  z.object({
    kind: z.enum(WALLET_ENTRY_KINDS),
    amount: signedAmount,
    created_at: instant,
    order: optional(z.object({ id: integer, number: integer })),
    package_name: text,
    practice: flag(false).describe("It moved practice money"),
  }),
);

const wallet = z.object({
  wallet_feature_enabled: flag(false),
  availablePackages: list(walletPackage),
  policy: text,
  balance: list(z.object({ amount })),
  practice: own(flag(false), "The balance is practice money"),
  lapsed_practice: own(optional(amount), "Practice money that has left the balance"),
  onHoldBalance: optional(amount),
  creditHistory: list(walletEntry).describe("Newest first, and empty without history_page"),
  has_more_history: own(flag(false)),
});

const location = z.object({
  id: integer,
  label: own(text),
  default: flag(false),
  phone: text,
  ...storedPlaceFields,
});

const user = z
  .object({
    id: integer,
    business_id: integer,
    name: own(text),
    email: own(text),
    phone: own(text),
    phone_status: own(
      optional(z.enum(PHONE_STATUSES)),
      "Whether a passcode has proved the number, or it has gone to someone else",
    ),
    has_earlier_account: own(
      flag(false),
      "An account was made with this number and a password: see claim-account",
    ),
    has_password: own(flag(false)),
    locations: list(location),
    wallet: map(wallet),
  })
  .meta({ id: "User" });

const otp = z
  .object({
    request_id: z.string().min(1),
    channel: z.enum(CHANNELS),
    resend_in: integer.default(RESEND_SECONDS),
    expires_in: optional(integer),
    printed: flag(false).describe("A local run prints the passcode in its terminal"),
  })
  .meta({ id: "SentPasscode", "x-sufra": true });

export const otpAnswer = own(z.object({ otp }));

export const tokenAnswer = own(z.object({ token: z.string().min(1), user }));

export const loginAnswer = own(z.union([otpAnswer, tokenAnswer]), "A token only for a password");

export const profileAnswer = z.object({ user, otp: own(optional(otp)) });

export const phoneProofAnswer = own(z.object({ phone: text, phone_proof: z.string().min(1) }));

export const doneAnswer = own(z.object({ error: integer.default(0) }));

export type WireUser = z.output<typeof user>;
export type WireOtp = z.output<typeof otp>;
export type WirePackage = z.output<typeof walletPackage>;
export type TokenAnswer = z.output<typeof tokenAnswer>;
