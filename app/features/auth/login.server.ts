import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import type { Login } from "~/domain/account";
import type { Channel } from "~/domain/passcode";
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
} from "~/kit/forms.server";
import { withNotice } from "~/kit/notices.server";
import { returningTo, venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import type { DraftScope } from "~/kit/tab-draft";
import { apiFor, requireGuest, requireName } from "~/shop/account.server";
import { requireVenue } from "~/shop/guards.server";
import {
  awaitPasscode,
  type PasscodeView,
  passcodeView,
  pendingPasscode,
  redeemPasscode,
  resendPasscode,
  secondsToResend,
} from "~/shop/passcode.server";

export interface LoginView extends Screen {
  /** This page's own address, which carries the way back. */
  readonly path: string;
  readonly phone: string;
  readonly channels: readonly Channel[];
  readonly passcode: PasscodeView | undefined;
  readonly isRegistering: boolean;
  readonly draft: DraftScope;
}

interface Visit {
  readonly context: RequestContext;
  readonly venue: Venue;
  readonly next: string;
  readonly path: string;
}

async function guestVisit(args: LoaderFunctionArgs): Promise<Visit> {
  const { context, request } = args;
  const venue = await requireVenue(args);
  const next = returnAddressOf(request, venuePath(venue.referenceId, "account"));
  requireGuest(context, venue, next);
  return { context, venue, next, path: returningTo(venuePath(venue.referenceId, "login"), next) };
}

export async function loadLogin(args: LoaderFunctionArgs): Promise<LoginView> {
  const { context, venue, path } = await guestVisit(args);
  const query = context.pageUrl.searchParams;
  const phone =
    pendingPasscode(context, venue, "login")?.phone ??
    context.visitor.at(venue).details.get().phone;
  return {
    title: pageTitle(context.t("login.title"), venue.name),
    path,
    phone: readablePhone(phone),
    channels: venue.passcodeChannels,
    passcode: query.has("change") ? undefined : passcodeView(context, venue, "login"),
    isRegistering: query.has("register"),
    draft: context.visitor.at(venue).draftScope,
  };
}

const INTENTS = new Map<unknown, (visit: Visit, form: FormData) => Promise<Response>>([
  ["send-sms", (visit, form) => sendPasscode(visit, form, "sms")],
  ["send-whatsapp", (visit, form) => sendPasscode(visit, form, "whatsapp")],
  ["resend-passcode", resend],
  ["verify-passcode", verifyPasscode],
  ["log-in", enterByPassword],
  ["register", enterByPassword],
]);

export async function loginAction(args: ActionFunctionArgs): Promise<FormResult> {
  const visit = await guestVisit(args);
  const form = await readForm(args.request);
  const act = INTENTS.get(form.get("intent"));
  if (!act) throw errorScreen(400);
  return answerForm(visit.context.t, form, () => act(visit, form));
}

async function sendPasscode(
  { context, venue, path }: Visit,
  form: FormData,
  channel: Channel,
): Promise<Response> {
  const { phone } = parseForm(form, z.object({ phone: phoneField(context.t, venue.country) }));
  const earlier = pendingPasscode(context, venue, "login");
  const isOnItsWay =
    earlier?.phone === phone && earlier.channel === channel && secondsToResend(earlier) > 0;
  if (!isOnItsWay)
    awaitPasscode(
      context,
      venue,
      "login",
      phone,
      await apiFor(context, venue).accounts.sendLoginPasscode(venue, phone, channel),
    );
  return replaceWith(path);
}

async function resend({ context, venue, path }: Visit): Promise<Response> {
  await resendPasscode(context, venue, "login");
  return replaceWith(withNotice(path, "passcodeResent"));
}

async function verifyPasscode(visit: Visit, form: FormData): Promise<Response> {
  const { context, venue } = visit;
  const { accounts } = apiFor(context, venue);
  return welcome(
    visit,
    await redeemPasscode(context, venue, "login", form, (sent, code) =>
      accounts.logInByPasscode(venue, sent, code),
    ),
  );
}

async function enterByPassword(visit: Visit, form: FormData): Promise<Response> {
  const { context, venue } = visit;
  const { t } = context;
  const phone = phoneField(t, venue.country);
  const details =
    form.get("intent") === "register"
      ? parseForm(form, z.object({ name: nameField(t), phone, password: passwordField(t, "new") }))
      : parseForm(form, z.object({ phone, password: passwordField(t, "current") }));
  return welcome(visit, await apiFor(context, venue).accounts.logInByPassword(venue, details));
}

export function welcome({ context, venue, next }: Omit<Visit, "path">, login: Login): Response {
  context.visitor.at(venue).startLogin(login);
  requireName(venue, login.account, next);
  return replaceWith(next);
}
