import { Form, Link } from "@remix-run/react";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { ScreenStyles } from "~/ui/screen-styles";
import css from "./day-picker.css?inline";
import type { DayChoice } from "./lists.server";

export function DayPicker({ shown }: { shown: DayChoice }): ReactElement {
  const t = useTranslate();
  return (
    <Form className="desk-day no-print">
      <ScreenStyles css={css} />
      <Link className="icon-button" to={`?day=${shown.before}`} aria-label={t("desk.dayBefore")}>
        <ChevronLeft className="directional" />
      </Link>
      <div className="field">
        <input
          key={shown.day}
          type="date"
          name="day"
          aria-label={t("time.day")}
          defaultValue={shown.day}
          min="2000-01-01"
          max="2999-12-31"
          required
        />
      </div>
      <Link className="icon-button" to={`?day=${shown.after}`} aria-label={t("desk.dayAfter")}>
        <ChevronRight className="directional" />
      </Link>
      <button type="submit" className="text-button">
        {t("desk.showDay")}
      </button>
    </Form>
  );
}
