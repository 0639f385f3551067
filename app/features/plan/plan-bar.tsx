import { Form, Link } from "@remix-run/react";
import { ChevronRight, Clock, MapPin, Utensils } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { MixedText } from "~/ui/venue-text";

export interface PlanLink {
  readonly kind: "place" | "time" | "table";
  readonly title: string;
  readonly text: string;
  /** The page that changes it. A table has none, and can only be left. */
  readonly href?: string;
}

const ICONS = { place: <MapPin />, time: <Clock />, table: <Utensils /> };

/** Where and when the order is for. */
export function PlanBar({ links }: { links: readonly PlanLink[] }): ReactElement | null {
  const t = useTranslate();
  if (links.length === 0) return null;
  return (
    <div className="plan-bar">
      {links.map(({ kind, title, text, href }) => {
        const contents = (
          <>
            {ICONS[kind]}
            <p>
              <strong>
                <MixedText>{title}</MixedText>
              </strong>{" "}
              <span className="hint">{text}</span>
            </p>
          </>
        );
        return href ? (
          <Link key={kind} className="place" to={href}>
            {contents}
            <ChevronRight className="directional" />
          </Link>
        ) : (
          <Form key={kind} className="place" method="post" preventScrollReset>
            {contents}
            <button type="submit" className="text-button" name="intent" value="leave-table">
              {t("plan.leaveTable")}
            </button>
          </Form>
        );
      })}
    </div>
  );
}
