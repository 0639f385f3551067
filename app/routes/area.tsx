import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadAreas } from "~/features/delivery/area-page.server";
import { AreaScreen } from "~/features/delivery/area-screen";
import { type AreaAnswer, areaAction } from "~/features/delivery/choose-place.server";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";
import { useTranslate } from "~/ui/messages";

export const handle: Placement = { tab: TAB.menu };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadAreas;
export const action = areaAction;
export const clientAction = keepFormWhenOffline;

const asRefused = (problem: string): AreaAnswer => ({ problem });

export default function AreaRoute(): ReactElement {
  return (
    <AreaScreen
      view={useLoaderData<typeof loader>()}
      answer={useAnswer(asRefused, useTranslate()("common.offline"))}
    />
  );
}
