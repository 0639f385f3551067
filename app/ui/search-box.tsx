import { Search } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";

interface Props extends ComponentProps<"input"> {
  readonly label: string;
  readonly buttonLabel: string;
  /** For a form that is posted. */
  readonly intent?: string | undefined;
}

/** A search form's field and its button. */
export function SearchBox({ label, buttonLabel, intent, ...input }: Props): ReactElement {
  return (
    <div className="search-box">
      <input type="search" aria-label={label} placeholder={label} autoComplete="off" {...input} />
      <button
        type="submit"
        className="icon-button"
        aria-label={buttonLabel}
        name={intent && "intent"}
        value={intent}
      >
        <Search />
      </button>
    </div>
  );
}
