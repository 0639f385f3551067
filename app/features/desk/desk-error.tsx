import { isRouteErrorResponse, useRouteError } from "@remix-run/react";
import { type ReactElement, useEffect } from "react";
import { ErrorScreen } from "../errors/error-screen";
import { DESK_PATHS } from "./paths";

const RETRY_MS = 10_000;

/** Nobody may be watching the tablet, so it finds its own way back. */
export function DeskError(): ReactElement {
  const error = useRouteError();
  const isLasting = isRouteErrorResponse(error) && error.status < 500;
  useEffect(() => {
    if (isLasting) return undefined;
    const look = (): unknown =>
      fetch(DESK_PATHS.live).then(
        ({ ok }) => ok && location.assign(DESK_PATHS.board),
        () => undefined,
      );
    const timer = setInterval(look, RETRY_MS);
    return () => clearInterval(timer);
  }, [isLasting]);
  return (
    <>
      {!isLasting && (
        <noscript>
          <meta httpEquiv="refresh" content={`${RETRY_MS / 1000}; url=${DESK_PATHS.board}`} />
        </noscript>
      )}
      <ErrorScreen />
    </>
  );
}
