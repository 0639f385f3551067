import { type ReactElement, useState } from "react";
import { useTranslate } from "./messages";
import { useHydrated } from "./use-hydrated";

/** Browsers give no clipboard to a page on plain HTTP, so the link must be on the page too, as `linkId`. */
export function CopyButton({
  link,
  linkId,
  className,
}: Record<"link" | "linkId" | "className", string>): ReactElement | null {
  const t = useTranslate();
  const [copied, setCopied] = useState("");
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link).then(
      () => setCopied(link),
      () => document.getElementById(linkId)?.focus(),
    );
  return useHydrated() && "clipboard" in navigator ? (
    <button type="button" className={className} aria-live="polite" onClick={copy}>
      {t(copied === link ? "desk.linkCopied" : "desk.copyLink")}
    </button>
  ) : null;
}
