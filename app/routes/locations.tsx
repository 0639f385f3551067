import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { keepFormWhenOffline } from "~/features/forms/lost-form";
import { useFormAnswer } from "~/features/forms/use-answer";
import { loadLocations, locationsAction } from "~/features/locations/locations.server";
import { LocationsScreen } from "~/features/locations/locations-screen";
import { revalidateOnChange, screenMeta } from "~/features/shell/screen";
import { type Placement, TAB } from "~/features/shell/tabs";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadLocations;
export const action = locationsAction;
export const clientAction = keepFormWhenOffline;

export default function LocationsRoute(): ReactElement {
  return <LocationsScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
