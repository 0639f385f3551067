import { useLocation } from "@remix-run/react";
import { Check, Globe } from "lucide-react";
import { type ReactElement, type RefObject, useEffect, useRef } from "react";
import { DEFAULT_LANGUAGE, type Language } from "~/domain/language";
import { listen } from "~/ui/listen";
import { useLanguage, useTranslate } from "~/ui/messages";
import NAMES from "../../../locales/cldr/names.json";
import { useShell } from "./use-shell";

/** A plain form on purpose: every word on the page changes, so the whole page is loaded again. */
export function LanguageForm(): ReactElement {
  const current = useLanguage();
  const shell = useShell();
  const likely = new Set([current, ...(shell?.venue?.languages ?? []), DEFAULT_LANGUAGE]);
  const button = (code: Language): ReactElement => (
    <button
      key={code}
      type="submit"
      name="lang"
      value={code}
      lang={code}
      aria-current={code === current || undefined}
    >
      {NAMES[code]}
      {code === current && <Check />}
    </button>
  );
  return (
    // A path that began with two slashes would name another host.
    <form className="choices languages" action={useLocation().pathname.replace(/^\/+/, "/")}>
      {shell?.query.map(([name, value]) => (
        <input key={`${name}=${value}`} type="hidden" name={name} value={value} />
      ))}
      {[...likely].map(button)}
      <hr />
      {(Object.keys(NAMES) as Language[]).filter((code) => !likely.has(code)).map(button)}
    </form>
  );
}

/** An open list would cover what a keyboard moves on to. */
function useDismissal(): RefObject<HTMLDetailsElement> {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const dismiss = (event: Event): void => {
      const details = menu.current;
      const isEscape = (event as KeyboardEvent).key === "Escape";
      if (!details?.open || (!isEscape && details.contains(event.target as Node))) return;
      details.open = false;
      if (isEscape) details.querySelector("summary")?.focus();
    };
    return listen(["focusin", "pointerdown", "keydown"], dismiss);
  }, []);
  return menu;
}

export function LanguageMenu(): ReactElement {
  const t = useTranslate();
  const current = useLanguage();
  return (
    <details ref={useDismissal()} className="language-menu" suppressHydrationWarning>
      <summary>
        <Globe />
        <span className="unseen">{t("common.language")}: </span>
        {NAMES[current]}
      </summary>
      <LanguageForm />
    </details>
  );
}
