import type { ReactElement } from "react";
import type { Money } from "~/domain/money";
import { methodsForAmount } from "~/domain/payment";
import type { ControlOf } from "~/kit/use-controls";
import { Checkbox } from "~/ui/checkbox";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useUpdateButton } from "~/ui/use-update-button";
import { useCart } from "../cart/use-cart";
import { PaymentField } from "../payment/payment-field";
import type { OrderFormView } from "./checkout.server";
import { ORDER_FORM_ID, useIsPlacing } from "./use-order-form";
import { offersWallet, walletShare } from "./wallet-share";

export function PaymentChoice({
  view,
  total,
  control,
}: {
  view: OrderFormView;
  total: Money;
  control: ControlOf;
}): ReactElement {
  const t = useTranslate();
  const { format, cashback } = useCart();
  const update = useUpdateButton(t("checkout.updateWallet"), "wallet");
  const { wallet } = view;
  const share = walletShare(wallet, total);
  const due = total - share;
  const methods = methodsForAmount(view.payments, view.onlineTerms, due);
  return (
    <div id="wallet" className="stack">
      {offersWallet(wallet, total) && (
        <div className="wallet-choice">
          <input type="hidden" name="seenWallet" value={share} />
          <Checkbox name="useWallet" defaultChecked={wallet.isOn} onChange={update.press}>
            <strong>{t("checkout.useWallet")}</strong>{" "}
            <span className="hint">
              {t("checkout.walletHolds", {
                amount: wallet.isPractice
                  ? t("practice.amount", { amount: format(wallet.usable) })
                  : format(wallet.usable),
              })}
            </span>
          </Checkbox>
          {update.button}
        </div>
      )}
      {due === 0 && <Notice>{t("checkout.nothingDue")}</Notice>}
      {due > 0 && share > 0 && <Notice>{t("checkout.restInCash", { amount: format(due) })}</Notice>}
      {due > 0 &&
        share === 0 &&
        (methods.length > 0 ? (
          <PaymentField payments={methods} control={control("paymentType")} />
        ) : (
          <Notice tone="problem">{t("pay.none")}</Notice>
        ))}
      {cashback && <p className="offer-note">{cashback}</p>}
    </div>
  );
}

interface Props {
  readonly view: OrderFormView;
  readonly total: number;
  readonly disabled?: boolean;
}

export function OrderButton({ view, total, disabled }: Props): ReactElement {
  const due = useCart().format(total - walletShare(view.wallet, total));
  const t = useTranslate();
  const isPlacing = useIsPlacing();
  return (
    <div className="action-bar place-order">
      <button
        type="submit"
        form={ORDER_FORM_ID}
        className="button button-split"
        name="intent"
        value="place-order"
        disabled={disabled}
        aria-busy={isPlacing || disabled}
      >
        <span>{t(isPlacing ? "checkout.placingOrder" : "checkout.placeOrder")}</span>{" "}
        <bdi>{due}</bdi>
      </button>
    </div>
  );
}
