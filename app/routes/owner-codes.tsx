import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadCodes } from "~/features/owner/codes.server";
import { CodesScreen } from "~/features/owner/codes-screen";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadCodes;

export default function OwnerCodesRoute(): ReactElement {
  return <CodesScreen view={useLoaderData<typeof loader>()} />;
}
