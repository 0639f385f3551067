import type { MetaFunction, ShouldRevalidateFunction } from "@remix-run/react";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadBoard } from "~/features/desk/board.server";
import { DeskError, DeskFrame } from "~/features/desk/desk-frame";
import { errorMeta } from "~/features/errors/error-screen";
import { CONNECTION_LOST, screenMeta } from "~/features/shell/screen";
import { MessagesProvider } from "~/ui/messages";
export const meta: MetaFunction = (args) => (args.error ? errorMeta(args) : screenMeta(args));
export const shouldRevalidate: ShouldRevalidateFunction = ({ formMethod, actionResult }) =>
  formMethod === "POST" && actionResult !== CONNECTION_LOST;
export const loader = loadBoard;
export const ErrorBoundary = DeskError;

export default function DeskRoute(): ReactElement {
  const board = useLoaderData<typeof loader>();
  return (
    <MessagesProvider messages={board.messages}>
      <DeskFrame loaded={board} />
    </MessagesProvider>
  );
}
