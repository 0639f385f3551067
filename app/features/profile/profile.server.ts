import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import type { Account } from "~/domain/account";
import { LIMITS } from "~/domain/limits";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { returnAddressOf } from "~/edge/parameters";
import { errorScreen, replaceWith } from "~/edge/responses";
import { readablePhone } from "~/kit/customer-text.server";
import {
  answerForm,
  type FormResult,
  nameField,
  parseForm,
  passwordField,
  phoneField,
  textField,
  typedText,
} from "~/kit/forms.server";
import { markedMoneyText } from "~/kit/money-text.server";
import { withNotice } from "~/kit/notices.server";
import { venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { apiFor, requireAccount } from "~/shop/account.server";
import { requireVenue } from "~/shop/guards.server";
import {
  awaitPasscode,
  type PasscodeView,
  passcodeView,
  redeemPasscode,
  resendPasscode,
} from "~/shop/passcode.server";

export interface ProfileView extends Screen {
  /** This page's own address, without the notice that an earlier form led to. */
  readonly action: string;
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
  const own = new URL(context.pageUrl);
  own.searchParams.delete("notice");
  return {
    action: own.pathname + own.search,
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
  const { t } = context;
  const emailField = textField(t, "profile.email", LIMITS.email).refine(
    (typed) => !typed || z.email().safeParse(typed).success,
    t("problem.emailInvalid"),
  );
  const { name, email } = parseForm(form, z.object({ name: nameField(t), email: emailField }));
  await apiFor(context, venue).accounts.updateProfile({
    name,
    ...(form.has("email") && { email }),
  });
  return done;
}

/** A passcode proves the new number. Where none is sent, the password allows the change. */
async function changePhone({ context, venue, account, form, path, done }: Edit): Promise<string> {
  const [channel] = venue.passcodeChannels;
  const { phone, password } = parseForm(
    form,
    z.object({
      phone: phoneField(context.t, venue.country),
      password: currentPassword(context, !channel && account.hasPassword),
    }),
  );
  const change = { phone, channel, ...(password && { current_password: password }) };
  const sent = await apiFor(context, venue).accounts.updateProfile(change);
  if (!sent) return done;
  awaitPasscode(context, venue, "phone", phone, sent);
  return `${path}#new-phone`;
}

async function claimAccount({ context, venue, form, done }: Edit): Promise<string> {
  const { password } = parseForm(form, z.object({ password: passwordField(context.t, "current") }));
  await apiFor(context, venue).accounts.claimAccount(password);
  return withNotice(done, "accountsJoined");
}

async function verifyPhone({ context, venue, form, done }: Edit): Promise<string> {
  const { accounts } = apiFor(context, venue);
  await redeemPasscode(context, venue, "phone", form, (sent, code) =>
    accounts.verifyNewPhone(sent, code),
  );
  return done;
}

async function resend({ context, venue, path }: Edit): Promise<string> {
  await resendPasscode(context, venue, "phone");
  return withNotice(path, "passcodeResent");
}

async function keepPhone({ context, venue, path }: Edit): Promise<string> {
  context.visitor.at(venue).passcode.clear();
  return path;
}

async function changePassword({ context, venue, account, form, done }: Edit): Promise<string> {
  const { password, newPassword } = parseForm(
    form,
    z.object({
      password: currentPassword(context, account.hasPassword),
      newPassword: passwordField(context.t, "new"),
    }),
  );
  const change = { password: newPassword, ...(password && { current_password: password }) };
  await apiFor(context, venue).accounts.updateProfile(change);
  return done;
}

async function deleteAccount({ context, venue, account, form }: Edit): Promise<string> {
  parseForm(form, z.object({ confirm: z.string(context.t("problem.confirmMissing")) }));
  await apiFor(context, venue).accounts.deleteAccount(account.id, form.has("forfeit"));
  context.visitor.at(venue).handOver();
  return withNotice(venuePath(venue.referenceId, "account"), "accountDeleted");
}

function currentPassword({ t }: RequestContext, isAsked: boolean): z.ZodType<string> {
  return isAsked ? passwordField(t, "current") : typedText.transform(() => "");
}
