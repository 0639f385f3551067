import {
  isRouteErrorResponse,
  Link,
  type MetaDescriptor,
  type MetaFunction,
  useLocation,
  useRouteError,
} from "@remix-run/react";
import { CirclePause, SearchX, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { Messages, WithMessages } from "~/domain/messages";
import type { ErrorDetails } from "~/edge/responses";
import { pageTitle } from "~/kit/screen";
import { EmptyState } from "~/ui/empty-state";
import { useTranslate } from "~/ui/messages";
import { SUSPENDED_STATUS } from "~/v5/contract/suspended";
import { SHELL_ROUTE, useShell } from "../page/use-shell";
import type { Shell } from "../shell/shell.server";

function describe(error: unknown): ErrorDetails & { status: number } {
  if (!isRouteErrorResponse(error)) return { status: 500 };
  // Remix's own errors carry a developer's text as a string, which a customer should not see.
  const details: ErrorDetails = typeof error.data === "object" ? error.data : {};
  return { ...details, status: error.status };
}

/** The shop's name, a separator and the code. */
export const errorMeta: MetaFunction = ({ error, matches }): MetaDescriptor[] => {
  if (!error) return [];
  const dataOf = (route: string): unknown => matches.find(({ id }) => id === route)?.data;
  const { status, shopName } = describe(error);
  const root = dataOf("root") as (WithMessages & { shell?: Shell }) | undefined;
  const venueName = ((dataOf(SHELL_ROUTE) as Shell | undefined) ?? root?.shell)?.venue?.name;
  const siteName = (JSON.parse(root?.messages ?? "{}") as Messages).common?.sufra;
  return [{ title: pageTitle(venueName || shopName || siteName || "", status) }];
};

export function ErrorScreen(): ReactElement {
  const t = useTranslate();
  const error = useRouteError();
  const { status, message } = describe(error);
  const { pathname, search } = useLocation();
  const shell = useShell();

  if (status === SUSPENDED_STATUS) {
    const [title, text] = [t("common.suspendedTitle"), t("common.suspendedText")];
    return <EmptyState heading="h1" icon={<CirclePause />} title={title} text={text} />;
  }
  if (status === 404) {
    const [title, text] = [t("common.notFoundTitle"), t("common.notFoundText")];
    return (
      <EmptyState heading="h1" icon={<SearchX />} title={title} text={text}>
        <Link className="button" to={shell?.venue?.paths.menu ?? "/"}>
          {t(shell?.venue ? "common.browseMenu" : "common.goHome")}
        </Link>
      </EmptyState>
    );
  }
  // It is what `fetch` throws when there is no connection.
  const fault = error instanceof TypeError ? "common.offline" : "common.serverErrorText";
  const text = message || t(status < 500 ? "common.requestErrorText" : fault);
  // The server does not see all of an address's parameters, and a failed navigation loads no shell.
  const query =
    error instanceof TypeError ? search.slice(1) : String(new URLSearchParams(shell?.query));
  return (
    <EmptyState
      heading="h1"
      icon={<TriangleAlert />}
      title={t("common.serverErrorTitle")}
      text={text}
    >
      <a className="button" href={pathname.replace(/^\/+/, "/") + (query && `?${query}`)}>
        {t("common.tryAgain")}
      </a>
    </EmptyState>
  );
}
