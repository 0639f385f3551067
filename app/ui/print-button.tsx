import { Printer } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "./messages";
import { useHydrated } from "./use-hydrated";

/** Without JavaScript it could do nothing, and the browser's own command is left. */
export function PrintButton({ className }: { className: string }): ReactElement | null {
  const t = useTranslate();
  return useHydrated() ? (
    <button type="button" className={`${className} no-print`} onClick={() => print()}>
      <Printer />
      {t("common.print")}
    </button>
  ) : null;
}
