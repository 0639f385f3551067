import { useLocation, useRouteLoaderData } from "@remix-run/react";
import { Check, Globe } from "lucide-react";
import type { ReactElement } from "react";
import { useLanguage, useTranslate } from "~/ui/messages";
import { useShell } from "./use-shell";
import type { Wording } from "./wording.server";

function useLanguages(): Wording["languages"] {
  return (useRouteLoaderData("root") as Wording).languages;
}

/** A plain form on purpose: every word on the page changes, so the whole page is loaded again. */
export function LanguageForm(): ReactElement {
  const current = useLanguage();
  return (
    // A path that began with two slashes would name another host.
    <form className="choices" action={useLocation().pathname.replace(/^\/+/, "/")}>
      {useShell()?.query.map(([name, value]) => (
        <input key={`${name}=${value}`} type="hidden" name={name} value={value} />
      ))}
      {useLanguages().map(({ code, name }) => (
        <button key={code} type="submit" name="lang" value={code} aria-current={code === current}>
          <span lang={code}>{name}</span>
          {code === current && <Check />}
        </button>
      ))}
    </form>
  );
}

export function LanguageMenu(): ReactElement {
  const t = useTranslate();
  const current = useLanguage();
  return (
    <details className="language-menu" suppressHydrationWarning>
      <summary>
        <Globe />
        <span className="unseen">{t("common.language")}: </span>
        {useLanguages().find(({ code }) => code === current)?.name}
      </summary>
      <LanguageForm />
    </details>
  );
}
