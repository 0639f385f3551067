import { DAY_MINUTES, HOUR_MINUTES } from "~/domain/duration";
import type { Translate } from "~/domain/messages";

export function durationText(t: Translate, minutes: number): string {
  if (minutes % DAY_MINUTES === 0) return t("duration.days", { count: minutes / DAY_MINUTES });
  return minutes % HOUR_MINUTES === 0
    ? t("duration.hours", { count: minutes / HOUR_MINUTES })
    : t("duration.minutes", { count: minutes });
}

/** Rounded up, so that a customer who waits so long is not refused again. */
export function waitText(t: Translate, seconds: number): string {
  if (seconds < 60) return t("duration.seconds", { count: seconds });
  const minutes = Math.ceil(seconds / 60);
  return durationText(t, minutes > 60 ? Math.ceil(minutes / 60) * 60 : minutes);
}
