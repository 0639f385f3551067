import type { ReactElement } from "react";
import type { LeftOut } from "~/shop/priced-cart.server";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";

export function LeftOutNotice({
  leftOut: { count, names },
}: {
  leftOut: LeftOut;
}): ReactElement | null {
  const t = useTranslate();
  if (count === 0) return null;
  return (
    <Notice>
      {t("cart.leftOut", { count })} <strong>{names.join(t("common.listSeparator"))}</strong>
    </Notice>
  );
}
