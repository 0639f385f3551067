import type { ReactElement } from "react";
import { Notice } from "~/ui/notice";
import { useCart } from "./use-cart";

/** A page about a whole order gives its own `leftOut`. The warning is always about the visitor's own lines. */
export function CartNotices({ leftOut }: { leftOut?: string }): ReactElement {
  const cart = useCart();
  const text = leftOut ?? cart.leftOut;
  return (
    <>
      {cart.warning && <Notice tone="problem">{cart.warning}</Notice>}
      {text && <Notice>{text}</Notice>}
    </>
  );
}
