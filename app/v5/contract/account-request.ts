import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { CHANNELS } from "~/domain/passcode";
import { id, limitedText, placeFields } from "./request-values";
import { own } from "./values";

const phone = z.string().max(LIMITS.phoneInput);
const name = limitedText(LIMITS.customerName).min(1);
const email = z.union([z.literal(""), z.email().max(LIMITS.email)]);
const anyPassword = z.string().max(LIMITS.password);
const channel = z.enum(CHANNELS).default("sms");

export const newPassword = anyPassword.min(LIMITS.passwordMin);
export const requestId = z.string().max(100).describe("From the answer that sent the passcode");

export const loginRequest = own(
  z.strictObject({
    branch_id: id,
    phone,
    password: anyPassword.optional().describe("Only where the venue has disable_otp"),
  }),
);

export const registerRequest = own(
  z.strictObject({
    branch_id: id,
    phone,
    name: name.optional(),
    email: email.default(""),
    password: newPassword.optional().describe("Only where the venue has disable_otp"),
  }),
);

export const sendOtpRequest = own(z.strictObject({ branch_id: id, phone, channel }));

export const verifyRequest = own(
  z.strictObject({ request_id: requestId, otp: z.string().max(100) }),
);

export const updateProfileRequest = own(
  z.strictObject({
    name: name.optional(),
    email: email.optional(),
    phone: phone
      .optional()
      .describe(
        "One that the account has not proved is sent a passcode, for verify-phone. With disable_otp it is changed at once",
      ),
    channel,
    password: newPassword.optional(),
    current_password: anyPassword
      .optional()
      .describe("Needed to replace a password, or a phone with disable_otp"),
  }),
);

export const claimRequest = own(z.strictObject({ password: anyPassword }));

export const locationRequest = own(
  z.strictObject({
    id: id.optional().describe("Of the location to replace"),
    label: limitedText(LIMITS.locationLabel).default(""),
    default: z.boolean().optional(),
    ...placeFields,
  }),
);

export type RegisterRequest = z.output<typeof registerRequest>;
export type UpdateProfileRequest = z.output<typeof updateProfileRequest>;
export type LocationRequest = z.output<typeof locationRequest>;
