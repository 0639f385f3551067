import { useSubmit } from "@remix-run/react";
import { type ReactElement, useRef } from "react";
import { useHydrated } from "./use-hydrated";

/**
 * Sends a form to be shown again with new fields or figures, and comes back at `anchor`. With
 * JavaScript the button is hidden, and the choice that needs it presses it.
 */
export function useUpdateButton(
  label: string,
  anchor: string,
  path = "",
): { button: ReactElement; press(): void } {
  const button = useRef<HTMLButtonElement>(null);
  const submit = useSubmit();
  const isHydrated = useHydrated();
  const plain = isHydrated
    ? { hidden: true }
    : { className: "text-button", formAction: `${path}#${anchor}` };
  return {
    press: () => submit(button.current, { replace: true, preventScrollReset: true }),
    button: (
      <button ref={button} type="submit" name="intent" value="update" {...plain}>
        {label}
      </button>
    ),
  };
}
