import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { SheetScreen } from "~/features/owner/uploads/screens";
import { loadSheet, sheetAction } from "~/features/owner/uploads/sheet.server";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadSheet;
export const action = sheetAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function OwnerSheetRoute(): ReactElement {
  return <SheetScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
