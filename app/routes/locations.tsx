import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadLocations, locationsAction } from "~/features/locations/locations.server";
import { LocationsScreen } from "~/features/locations/locations-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadLocations;
export const action = locationsAction;
export const clientAction = keepFormWhenOffline;

export default function LocationsRoute(): ReactElement {
  return <LocationsScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
