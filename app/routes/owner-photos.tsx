import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadPhotos, photosAction } from "~/features/owner/uploads/photos.server";
import { PhotosScreen } from "~/features/owner/uploads/screens";
import { keepOversizedForm, useUploadAnswer } from "~/features/owner/use-upload";
import { revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadPhotos;
export const action = photosAction;
export const clientAction = keepOversizedForm;
export const shouldRevalidate = revalidateUnlessLost;

export default function OwnerPhotosRoute(): ReactElement {
  return <PhotosScreen view={useLoaderData<typeof loader>()} answer={useUploadAnswer()} />;
}
