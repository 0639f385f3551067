import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { SheetScreen } from "~/features/owner/uploads/screens";
import { loadSheet, sheetAction } from "~/features/owner/uploads/sheet.server";
import { keepOversizedForm, useUploadAnswer } from "~/features/owner/use-upload";
import { revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadSheet;
export const action = sheetAction;
export const clientAction = keepOversizedForm;
export const shouldRevalidate = revalidateUnlessLost;

export default function OwnerSheetRoute(): ReactElement {
  return <SheetScreen view={useLoaderData<typeof loader>()} answer={useUploadAnswer()} />;
}
