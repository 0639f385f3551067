import { useLocation } from "@remix-run/react";
import { useEffect, useRef } from "react";

/** Where a keyboard goes on from, and what a screen reader says first. */
export function focusHeading(): void {
  const heading = document.querySelector<HTMLElement>("main h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

/** A page that comes without a reload would leave focus on the link that led to it, or nowhere. */
export function usePageFocus(): void {
  const location = useLocation();
  const last = useRef(location);
  useEffect(() => {
    const before = last.current;
    last.current = location;
    const focused = document.activeElement;
    const isLost = !focused || focused === document.body;
    const isLeftBehind = before.pathname !== location.pathname && focused?.matches("a, button");
    if (before === location || !(isLost || isLeftBehind)) return;
    const anchored = document
      .getElementById(location.hash.slice(1))
      ?.querySelector<HTMLElement>("a, button");
    // A filter's form is drawn afresh, and takes its button with it.
    const opener =
      before.pathname === location.pathname &&
      document.querySelector<HTMLElement>(".filters summary");
    const next = anchored || opener;
    if (next) next.focus({ preventScroll: true });
    else focusHeading();
  }, [location]);
}
