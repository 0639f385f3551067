import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useCart } from "./use-cart";

interface Props {
  /** A page about a whole order gives its own. The warning is always about the visitor's own lines. */
  readonly leftOut?: string;
  /** The cart's own page need not say what the warning is about. */
  readonly isCartPage?: boolean;
}

export function CartNotices({ leftOut, isCartPage }: Props): ReactElement {
  const t = useTranslate();
  const cart = useCart();
  const text = leftOut ?? cart.leftOut;
  return (
    <>
      {cart.warning && (
        <Notice tone="problem">
          {!isCartPage && <strong>{`${t("cart.title")}\n`}</strong>}
          {cart.warning}
        </Notice>
      )}
      {text && <Notice>{text}</Notice>}
    </>
  );
}
