import { clipped, tidyText } from "~/domain/text";
import { errorScreen } from "./responses";

export async function readForm(request: Pick<Request, "formData">): Promise<FormData> {
  try {
    return await request.formData();
  } catch {
    throw errorScreen(400);
  }
}

/** Conform builds objects and arrays out of names with dots or brackets, so it is given only plain ones. */
export function plainFields(form: FormData): FormData {
  const fields = new FormData();
  for (const name of form.keys()) {
    const value = form.get(name);
    if (typeof value === "string" && /^[a-z][\w-]*$/i.test(name) && !(name in Object.prototype))
      fields.set(name, value);
  }
  return fields;
}

/** Nothing, if the form has no such field. */
export function textIn(
  form: FormData | URLSearchParams,
  name: string,
  limit: number,
): string | undefined {
  const value = form.get(name);
  return typeof value === "string" ? clipped(tidyText(value), limit) : undefined;
}
