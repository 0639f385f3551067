import { Outlet } from "@remix-run/react";
import type { ReactElement } from "react";
import { ErrorScreen, errorMeta } from "~/features/errors/error-screen";

export const meta = errorMeta;

// A route of its own, so that a screen's error shows inside the venue's layout.
export const ErrorBoundary = ErrorScreen;

export default function ScreenRoute(): ReactElement {
  return <Outlet />;
}
