import { currencyOf, toDecimal } from "~/domain/money";
import { isOnline, PAYMENT_TYPE } from "~/domain/payment";
import type { WireRestaurant } from "~/v5/contract/restaurant";
import { passcodeChannels } from "../auth/passcodes";
import { gatewayTermsAt } from "../gateways/accounts";
import { wirePackages } from "../payments/wallet-packages";
import type { Bindings } from "../runtime/services";
import type { Presenter } from "../venues/presenter";

export type WireAccounts = Pick<
  WireRestaurant,
  | "payment_methods"
  | "online_terms"
  | "practice_gateway"
  | "disable_otp"
  | "otp_channels"
  | "enable_wallet"
  | "cashback"
  | "wallet_policy"
  | "wallet_packages"
>;

/** Login and payment, less what this API has no sender or gateway for. */
export function wireAccounts(env: Bindings, present: Presenter): WireAccounts {
  const { branch } = present;
  const { file } = branch;
  const currency = currencyOf(file.currency);
  const terms = gatewayTermsAt(env, branch);
  const channels = passcodeChannels(env, branch);
  const methods = file.payments.filter(
    (method) => !isOnline(method) || terms.some((each) => each.method === method),
  );
  return {
    payment_methods: methods.map((method) => PAYMENT_TYPE[method]),
    online_terms: terms.map(({ method, step, minimum }) => ({
      payment_type: PAYMENT_TYPE[method],
      step: toDecimal(step, currency),
      minimum: toDecimal(minimum, currency),
    })),
    practice_gateway: terms.some(({ gateway }) => gateway === "practice"),
    disable_otp: channels.length === 0,
    otp_channels: [...channels],
    enable_wallet: file.wallet !== undefined,
    cashback: file.cashback,
    wallet_policy: present.text(file.wallet?.policy),
    wallet_packages: wirePackages(present),
  };
}
