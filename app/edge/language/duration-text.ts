import { DAY_MINUTES, HOUR_MINUTES } from "~/domain/duration";
import type { Translate } from "~/domain/messages";

export function durationText(t: Translate, minutes: number): string {
  if (minutes % DAY_MINUTES === 0) return t("duration.days", { count: minutes / DAY_MINUTES });
  return minutes % HOUR_MINUTES === 0
    ? t("duration.hours", { count: minutes / HOUR_MINUTES })
    : t("duration.minutes", { count: minutes });
}
