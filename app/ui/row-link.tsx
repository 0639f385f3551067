import { Link } from "@remix-run/react";
import { ChevronRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { MixedText } from "./venue-text";

interface Props {
  readonly to: string;
  readonly icon?: ReactNode;

  /** A figure before the arrow. */
  readonly end?: string;
  readonly title: string;
  readonly text: string;
}

export function RowLink({ to, icon, title, text, end }: Props): ReactElement {
  return (
    <Link className="row-link" to={to}>
      {icon && <span className="medal">{icon}</span>}
      <span>
        <strong>
          <MixedText>{title}</MixedText>
        </strong>{" "}
        <span className="hint">{text}</span>
      </span>
      {end && <bdi className="line-price">{end}</bdi>}
      <ChevronRight className="directional" />
    </Link>
  );
}
