import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { editorAction, loadEditor } from "~/features/owner/editors/editor.server";
import { EditorScreen } from "~/features/owner/editors/editor-screen";
import { keepOversizedForm, useUploadAnswer } from "~/features/owner/use-upload";
import { revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadEditor;
export const action = editorAction;
export const clientAction = keepOversizedForm;
export const shouldRevalidate = revalidateUnlessLost;

export default function OwnerEditorRoute(): ReactElement {
  return <EditorScreen view={useLoaderData<typeof loader>()} answer={useUploadAnswer()} />;
}
