import type { Account, Login, SavedLocation } from "~/domain/account";
import type { Channel, SentPasscode } from "~/domain/passcode";
import type { Venue } from "~/domain/venue";
import { otpAnswer, phoneProofAnswer, profileAnswer, tokenAnswer } from "../contract/account";
import { resetCheckAnswer } from "../contract/recovery";
import { toAccount, toSentPasscode } from "../read/account";
import { addressBody } from "./order-body";
import { type Send, SLOW_CALL_MS } from "./send";
import { apiPath } from "./transport.server";

interface ProfileChange {
  readonly name?: string;
  readonly email?: string;
  readonly phone?: string;
  readonly channel?: Channel | undefined;
  readonly password?: string;
  readonly current_password?: string;
}

/** A second try would send a second message, or spend one of a passcode's five tries. */
const ONCE = { repeatable: false, timeoutMs: SLOW_CALL_MS };

const readOtp = (answer: unknown): SentPasscode => toSentPasscode(otpAnswer.parse(answer).otp);
const readNothing = (): void => undefined;

function loginReader({ currency }: Venue): (answer: unknown) => Login {
  return (answer) => {
    const { token, user } = tokenAnswer.parse(answer);
    return { token, account: toAccount(user, currency) };
  };
}

export class AccountClient {
  constructor(private readonly send: Send) {}

  sendLoginPasscode({ branchId }: Venue, phone: string, channel: Channel): Promise<SentPasscode> {
    const path = channel === "whatsapp" ? "webapp/register-whatsapp" : "webapp/login";
    return this.send(readOtp, { ...ONCE, path, body: { branch_id: branchId, phone } });
  }

  logInByPasscode(venue: Venue, { requestId, channel }: SentPasscode, otp: string): Promise<Login> {
    const path = channel === "whatsapp" ? "webapp/verify-by-whatsapp" : "webapp/verify";
    return this.send(loginReader(venue), { ...ONCE, path, body: { request_id: requestId, otp } });
  }

  /** With a name, it makes the account. */
  logInByPassword(
    venue: Venue,
    details: { phone: string; password: string; name?: string },
  ): Promise<Login> {
    const path = details.name ? "webapp/register" : "webapp/login";
    return this.send(loginReader(venue), {
      ...ONCE,
      path,
      body: { ...details, branch_id: venue.branchId },
    });
  }

  /** The phone number of the account that a reset link opens. */
  checkResetLink({ branchId }: Venue, secret: string): Promise<string> {
    return this.send((answer) => resetCheckAnswer.parse(answer).phone, {
      path: "webapp/reset-password/check",
      body: { branch_id: branchId, secret },
    });
  }

  resetPassword(venue: Venue, secret: string, password: string): Promise<Login> {
    const body = { branch_id: venue.branchId, secret, password };
    return this.send(loginReader(venue), { ...ONCE, path: "webapp/reset-password", body });
  }

  claimAccount(password: string): Promise<void> {
    return this.send(readNothing, { ...ONCE, path: "webapp/claim-account", body: { password } });
  }

  resendPasscode({ requestId }: SentPasscode): Promise<SentPasscode> {
    return this.send(readOtp, {
      ...ONCE,
      path: apiPath`webapp/resend-otp?request_id=${requestId}`,
    });
  }

  sendGuestPasscode({ branchId }: Venue, phone: string, channel: Channel): Promise<SentPasscode> {
    return this.send(readOtp, {
      ...ONCE,
      path: "send-otp",
      body: { branch_id: branchId, phone, channel },
    });
  }

  /** The proof that a guest's order carries. */
  verifyGuest({ requestId }: SentPasscode, otp: string): Promise<string> {
    return this.send((answer) => phoneProofAnswer.parse(answer).phone_proof, {
      ...ONCE,
      path: "verify-otp",
      body: { request_id: requestId, otp },
    });
  }

  logOut(): Promise<void> {
    return this.send(readNothing, { path: "webapp/logout", body: {}, isProfile: true });
  }

  profile({ currency }: Venue, id: number, historyPage?: number): Promise<Account> {
    const path =
      apiPath`webapp/profile/${id}` + (historyPage ? `?history_page=${historyPage}` : "");
    return this.send((answer) => toAccount(profileAnswer.parse(answer).user, currency), {
      path,
      isProfile: true,
    });
  }

  /** The passcode that a new phone number was sent, if there is one. */
  updateProfile(change: ProfileChange): Promise<SentPasscode | undefined> {
    const read = (answer: unknown): SentPasscode | undefined => {
      const { otp } = profileAnswer.parse(answer);
      return otp ? toSentPasscode(otp) : undefined;
    };
    return this.send(read, { ...ONCE, path: "webapp/update-profile", body: change });
  }

  verifyNewPhone({ requestId }: SentPasscode, otp: string): Promise<void> {
    return this.send(readNothing, {
      ...ONCE,
      path: "webapp/verify-phone",
      body: { request_id: requestId, otp },
    });
  }

  deleteAccount(id: number, forfeitsBalance: boolean): Promise<void> {
    return this.send(readNothing, {
      ...ONCE,
      path: apiPath`webapp/account/delete/${id}?forfeit=${String(forfeitsBalance)}`,
    });
  }

  saveLocation({
    id,
    label,
    whereabouts,
    address,
    phone,
  }: Pick<SavedLocation, "label" | "whereabouts" | "address" | "phone"> & {
    id?: number | undefined;
  }): Promise<void> {
    const place = {
      area_id: whereabouts.areaId,
      shipping_country: whereabouts.country,
      address: { ...addressBody(address, whereabouts.pin), phone },
    };
    return this.send(readNothing, { path: "webapp/locations", body: { id, label, ...place } });
  }

  changeLocation(id: number, change: "default" | "delete"): Promise<void> {
    return this.send(readNothing, {
      path: apiPath`webapp/locations/${id}/${change}`,
      body: {},
      repeatable: false,
    });
  }
}
