import { type MetaFunction, type ShouldRevalidateFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadBoard } from "~/features/desk/board.server";
import { DeskError } from "~/features/desk/desk-error";
import { DeskFrame } from "~/features/desk/desk-frame";
import { errorMeta } from "~/features/errors/error-screen";
import { useShell } from "~/features/page/use-shell";
import { GeneralLayout } from "~/features/shell/layouts";
import { LostForm } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";
export const meta: MetaFunction = (args) => (args.error ? errorMeta(args) : screenMeta(args));
export const shouldRevalidate: ShouldRevalidateFunction = ({ formMethod, actionResult }) =>
  formMethod === "POST" && !(actionResult instanceof LostForm);
export const loader = loadBoard;

export default function DeskRoute(): ReactElement {
  return <DeskFrame loaded={useLoaderData<typeof loader>()} />;
}

export function ErrorBoundary(): ReactElement {
  return (
    <GeneralLayout venue={useShell()?.venue}>
      <DeskError />
    </GeneralLayout>
  );
}
