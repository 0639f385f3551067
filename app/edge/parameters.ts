/** Nothing, unless the path segment, parameter or field is written as an id. */
export function idFrom(given: FormDataEntryValue | null | undefined): number | undefined {
  return typeof given === "string" && /^\d{1,15}$/.test(given) ? Number(given) : undefined;
}

export function isSecret(segment: string | null | undefined): segment is string {
  return /^[\w-]{1,200}$/.test(segment ?? "");
}

export function pageNumberIn({ searchParams }: URL): number {
  return Math.min(idFrom(searchParams.get("page")) || 1, 1e6);
}
