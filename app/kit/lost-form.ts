import type { ClientActionFunctionArgs, ShouldRevalidateFunction } from "@remix-run/react";

/** Stands in for the answer to a form whose request never got one. */
export class LostForm {
  constructor(readonly fields: FormData) {}
}

/** A route's `clientAction`. When the device's own connection drops, the page stays as it was typed. */
export async function keepFormWhenOffline({
  request,
  serverAction,
}: ClientActionFunctionArgs): Promise<unknown> {
  const fields = await request.clone().formData();
  try {
    return await serverAction();
  } catch (error) {
    // No answer, or one that was cut short or is a proxy's. A redirect or an error screen is no Error.
    if (error instanceof Error) return new LostForm(fields);
    throw error;
  }
}

export const revalidateUnlessLost: ShouldRevalidateFunction = ({
  actionResult,
  defaultShouldRevalidate,
}) => defaultShouldRevalidate && !(actionResult instanceof LostForm);

export function encodeFields(form: FormData): string {
  return String(new URLSearchParams([...form].map(([name, value]) => [name, String(value)])));
}
