import type { ReactElement } from "react";

/** What Enter does. A browser presses a form's first button, which would otherwise be Update. */
export function DefaultButton({ intent }: { intent: string }): ReactElement {
  return (
    <button
      type="submit"
      className="unseen"
      name="intent"
      value={intent}
      tabIndex={-1}
      aria-hidden
    />
  );
}
