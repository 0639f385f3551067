export function encodeFields(form: FormData): string {
  return String(new URLSearchParams([...form].map(([name, value]) => [name, String(value)])));
}
