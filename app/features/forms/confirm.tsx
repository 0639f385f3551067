import type { ReactElement, ReactNode } from "react";
import { SubmitButton } from "./submit-button";

interface Props {
  readonly label: string;
  readonly intent: string;
  readonly action: string;
  /** What will happen. */
  readonly children: ReactNode;
}

/** A step that cannot be undone takes a second tap. */
export function Confirm({ label, intent, action, children }: Props): ReactElement {
  return (
    <details className="confirm" suppressHydrationWarning>
      <summary className="text-button">{label}</summary>
      <div className="panel">
        <p>{children}</p>
        <SubmitButton intent={intent} className="button button-danger">
          {action}
        </SubmitButton>
      </div>
    </details>
  );
}
