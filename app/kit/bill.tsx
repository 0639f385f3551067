import { Fragment, type ReactElement, type ReactNode } from "react";
import { VenueText } from "~/ui/venue-text";
import { LineDetails } from "./line-details";
import { TotalsTable, type TotalsView } from "./totals-table";

export interface BillView extends TotalsView {
  readonly lines: readonly {
    name: string;
    details: string;
    note: string;
    count: number;
    total: string;
    /** Says so, of units that were removed after the order was placed. */
    removal?: string;
    /** On the first of each person's lines, in a group's order. */
    person?: string;
  }[];
}

export function Bill({ bill }: { bill: BillView }): ReactElement {
  return (
    <>
      <BillLines lines={bill.lines} />
      <TotalsTable totals={bill} />
    </>
  );
}

export function BillLines({ lines }: Pick<BillView, "lines">): ReactElement {
  return (
    <ul className="bill-lines">
      {lines.map((line, position) => (
        <Fragment key={position}>
          {line.person && (
            <li className="bill-person">
              <bdi>{line.person}</bdi>
            </li>
          )}
          <BillLine line={line} />
        </Fragment>
      ))}
    </ul>
  );
}

export function BillLine({
  line,
  children,
}: {
  line: BillView["lines"][number];
  children?: ReactNode;
}): ReactElement {
  return (
    <li className={line.removal && "bill-removed"}>
      <span className="bill-count">{line.count} ×</span>
      <div className="line-text">
        <VenueText>{line.name}</VenueText>{" "}
        {line.removal && <span className="pill">{line.removal}</span>}
        <LineDetails details={line.details} note={line.note} />
      </div>
      <bdi className="line-price">{line.total}</bdi>
      {children}
    </li>
  );
}
