import type { ReactElement } from "react";
import type { LeftOut } from "~/shop/priced-cart.server";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useCart } from "./use-cart";

/** A page about a whole order gives its own `leftOut`. The warning is always about the visitor's own lines. */
export function CartNotices({ leftOut }: { leftOut?: LeftOut }): ReactElement {
  const t = useTranslate();
  const cart = useCart();
  const { count, names } = leftOut ?? cart.leftOut;
  return (
    <>
      {cart.warning && <Notice tone="problem">{cart.warning}</Notice>}
      {count > 0 && (
        <Notice>
          {t("cart.leftOut", { count })} <strong>{names.join(t("common.listSeparator"))}</strong>
        </Notice>
      )}
    </>
  );
}
