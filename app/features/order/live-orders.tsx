import type { ReactElement } from "react";
import { RowLink } from "~/ui/row-link";
import type { LiveOrder } from "./live-orders.server";

export function LiveOrders({ orders }: { orders: readonly LiveOrder[] }): ReactElement | null {
  if (orders.length === 0) return null;
  return (
    <div className="live-orders">
      {orders.map(({ title, text, href }) => (
        <RowLink key={href} to={href} title={title} text={text} />
      ))}
    </div>
  );
}
