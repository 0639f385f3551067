import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { Invalid } from "~/kit/forms.server";
import { apiFor } from "~/shop/account.server";
import { awaitPasscode, pendingPasscode, redeemPasscode } from "~/shop/passcode.server";

/** The proof that this guest has, or has just typed the passcode for. */
export async function phoneProofFor(
  context: RequestContext,
  venue: Venue,
  phone: string,
  form: FormData,
): Promise<string | undefined> {
  const { phones } = context.visitor.at(venue);
  if (form.get("passcode") && pendingPasscode(context, venue, "guest")?.phone === phone) {
    const { accounts } = apiFor(context, venue);
    const proof = await redeemPasscode(context, venue, "guest", form, (sent, code) =>
      accounts.verifyGuest(sent, code),
    );
    phones.add({ phone, proof });
  }
  return phones.get().find((each) => each.phone === phone)?.proof;
}

/** For an order that lacks only this: sends a passcode, and brings the form back to ask for it. */
export async function askForPasscode(
  context: RequestContext,
  venue: Venue,
  phone: string,
): Promise<never> {
  if (pendingPasscode(context, venue, "guest")?.phone !== phone) {
    const sent = await apiFor(context, venue).accounts.sendGuestPasscode(
      venue,
      phone,
      venue.passcodeChannels[0] ?? "sms",
    );
    awaitPasscode(context, venue, "guest", phone, sent);
  }
  throw new Invalid([{ message: context.t("checkout.enterPasscode"), field: "passcode" }]);
}
