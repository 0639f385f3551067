import { calendarFile } from "~/features/reservation/calendar.server";

export const loader = calendarFile;
