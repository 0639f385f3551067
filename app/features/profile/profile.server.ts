import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import type { Account } from "~/domain/account";
import { LIMITS } from "~/domain/limits";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { errorScreen, replaceWith } from "~/edge/responses";
import { returnAddressOf } from "~/edge/return-address";
import { readablePhone, rememberContact } from "../account/details.server";
import { requireAccount } from "../auth/guards.server";
import { dropLogin, forgetCustomer } from "../auth/logout.server";
import {
  awaitPasscode,
  PASSCODE_COOKIE,
  type PasscodeView,
  passcodeView,
  pendingPasscode,
  redeemPasscode,
  resendPasscode,
} from "../auth/passcode.server";
import { apiFor } from "../auth/session.server";
import { answerForm, type FormResult } from "../forms/answer.server";
import { FieldReader } from "../forms/field-reader.server";
import { withNotice } from "../shell/notices.server";
import { pageTitle, type Screen } from "../shell/screen";
import { requireVenue } from "../venue/guards.server";
import { markedMoneyText } from "../venue/money-text.server";
import { venuePath } from "../venue/paths";

export interface ProfileView extends Screen {
  readonly saved: Readonly<Record<"name" | "email" | "phone", string>>;
  /** The customer is on their way somewhere, and only has to give a name. */
  readonly isFirstVisit: boolean;
  readonly usesPasswords: boolean;
  readonly hasPassword: boolean;
  readonly phoneStatus: Account["phoneStatus"];
  readonly hasEarlierAccount: boolean;
  readonly passcode: PasscodeView | undefined;
  /** Empty if the wallet is. */
  readonly balance: string;
}

export async function loadProfile(args: LoaderFunctionArgs): Promise<ProfileView> {
  const { context } = args;
  const venue = await requireVenue(args);
  const { name, email, phone, hasPassword, wallet, phoneStatus, hasEarlierAccount } =
    await requireAccount(context, venue);
  return {
    title: pageTitle(context.t("profile.title"), venue.name),
    saved: { name, email, phone: readablePhone(phone) },
    isFirstVisit: !name && context.pageUrl.searchParams.has("returnTo"),
    usesPasswords: venue.passcodeChannels.length === 0,
    hasPassword,
    phoneStatus,
    hasEarlierAccount,
    passcode: passcodeView(context, venue, "phone"),
    balance:
      wallet.balance > 0 ? markedMoneyText(context, venue, wallet.balance, wallet.isPractice) : "",
  };
}

interface Edit {
  readonly context: RequestContext;
  readonly venue: Venue;
  readonly account: Account;
  readonly form: FormData;
  readonly path: string;
  readonly done: string;
}

/** Each gives the address to go on to. */
const INTENTS = new Map<unknown, (edit: Edit) => Promise<string>>([
  ["save-profile", saveProfile],
  ["change-phone", changePhone],
  ["verify-passcode", verifyPhone],
  ["resend-passcode", resend],
  ["keep-phone", keepPhone],
  ["change-password", changePassword],
  ["claim-account", claimAccount],
  ["delete-account", deleteAccount],
]);

export async function profileAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const venue = await requireVenue(args);
  const account = await requireAccount(context, venue);
  const form = await readForm(request);
  const act = INTENTS.get(form.get("intent"));
  if (!act) throw errorScreen(400);
  const path = venuePath(venue.referenceId, "profile");
  const done = returnAddressOf(request, withNotice(path, "saved"));
  return answerForm(context.t, form, async () =>
    replaceWith(await act({ context, venue, account, form, path, done })),
  );
}

async function saveProfile({ context, venue, form, done }: Edit): Promise<string> {
  const fields = new FieldReader(context.t, form);
  const name = fields.text("name", "contact.name", LIMITS.customerName, "problem.nameMissing");
  const email = fields.text("email", "profile.email", LIMITS.email);
  if (email && !z.email().safeParse(email).success)
    fields.refuse("email", context.t("problem.emailInvalid"));
  fields.requireValid();
  await apiFor(context, venue).accounts.updateProfile({
    name,
    ...(form.has("email") && { email }),
  });
  rememberContact(context, { name });
  return done;
}

/** A passcode proves the new number. Where none is sent, the password allows the change. */
async function changePhone({ context, venue, account, form, path, done }: Edit): Promise<string> {
  const fields = new FieldReader(context.t, form);
  const [channel] = venue.passcodeChannels;
  const phone = fields.phone(venue.country);
  const asksPassword = !channel && account.hasPassword;
  const change = {
    phone,
    channel,
    ...(asksPassword && { current_password: fields.password("password", false) }),
  };
  fields.requireValid();
  const sent = await apiFor(context, venue).accounts.updateProfile(change);
  if (!sent) {
    rememberContact(context, { phone });
    return done;
  }
  awaitPasscode(context, venue, "phone", phone, sent);
  return `${path}#new-phone`;
}

async function claimAccount({ context, venue, form, done }: Edit): Promise<string> {
  const fields = new FieldReader(context.t, form);
  const password = fields.password("password", false);
  fields.requireValid();
  await apiFor(context, venue).accounts.claimAccount(password);
  const { name } = await requireAccount(context, venue);
  rememberContact(context, { name });
  return withNotice(done, "accountsJoined");
}

async function verifyPhone({ context, venue, form, done }: Edit): Promise<string> {
  const { accounts } = apiFor(context, venue);
  const phone = pendingPasscode(context, venue, "phone")?.phone ?? "";
  await redeemPasscode(context, venue, "phone", form, (sent, code) =>
    accounts.verifyNewPhone(sent, code),
  );
  rememberContact(context, { phone });
  return done;
}

async function resend({ context, venue, path }: Edit): Promise<string> {
  await resendPasscode(context, venue, "phone");
  return withNotice(path, "passcodeResent");
}

async function keepPhone({ context, path }: Edit): Promise<string> {
  context.cookies.clear(PASSCODE_COOKIE);
  return path;
}

async function changePassword({ context, venue, account, form, done }: Edit): Promise<string> {
  const fields = new FieldReader(context.t, form);
  const change = {
    ...(account.hasPassword && { current_password: fields.password("password", false) }),
    password: fields.password("newPassword", true),
  };
  fields.requireValid();
  await apiFor(context, venue).accounts.updateProfile(change);
  return done;
}

async function deleteAccount({ context, venue, account, form }: Edit): Promise<string> {
  const fields = new FieldReader(context.t, form);
  if (!form.has("confirm")) fields.refuse("confirm", context.t("problem.confirmMissing"));
  fields.requireValid();
  await apiFor(context, venue).accounts.deleteAccount(account.id, form.has("forfeit"));
  dropLogin(context, venue);
  forgetCustomer(context, venue, account.id);
  return withNotice(venuePath(venue.referenceId, "account"), "accountDeleted");
}
