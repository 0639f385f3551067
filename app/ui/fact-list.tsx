import type { ReactElement } from "react";
import { MixedText } from "./venue-text";

export interface Fact {
  readonly label: string;
  readonly value: string;
  readonly href?: string;
}

/** Facts with no value are left out. */
export function FactList({ facts }: { facts: readonly Fact[] }): ReactElement {
  return (
    <dl className="facts">
      {facts
        .filter((fact) => fact.value)
        .map(({ label, value, href }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {/* Text with no letters, such as a phone number, then reads left to right. */}
              <bdi>{href ? <a href={href}>{value}</a> : <MixedText>{value}</MixedText>}</bdi>
            </dd>
          </div>
        ))}
    </dl>
  );
}
