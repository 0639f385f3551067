import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import type { Change } from "~/v5/contract/publishing";

export interface ChangeView {
  readonly id: string;
  readonly action: Change["action"];
  readonly label: string;
  readonly subject: string;
  readonly details: readonly string[];
}

const UNFOLDED = 8;

/** `count` is of all the changes, which may be more than are listed. */
export function ChangeList({
  changes,
  count,
}: {
  changes: readonly ChangeView[];
  count: number;
}): ReactElement {
  const t = useTranslate();
  const folded = changes.slice(UNFOLDED);
  const more = (number: number): string => t("owner.moreChanges", { number });
  return (
    <>
      <Changes changes={changes.slice(0, UNFOLDED)} />
      {folded.length > 0 && (
        <details suppressHydrationWarning>
          <summary className="text-button">{more(count - UNFOLDED)}</summary>
          <Changes changes={folded} />
          {count > changes.length && <p className="hint">{more(count - changes.length)}</p>}
        </details>
      )}
    </>
  );
}

function Changes({ changes }: { changes: readonly ChangeView[] }): ReactElement {
  return (
    <ul className="changes">
      {changes.map(({ id, action, label, subject, details }) => (
        <li key={id}>
          <span className={`pill change-${action}`}>{label}</span> {subject}
          {details.map((detail) => (
            <span key={detail} className="hint">
              {detail}
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}
