import { useNavigation } from "@remix-run/react";
import { useEffect } from "react";
import { listen } from "~/ui/listen";
import { readFromTab, storeInTab } from "~/ui/tab-storage";
import type { Typed } from "./remembered.server";

/** Whose a draft is. It is dropped once the order or the login is another. */
export interface DraftScope {
  readonly businessId: number;
  readonly order: string;
  readonly customerId: number | undefined;
  readonly place: string;
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** By field: what the server had filled in, and what the customer made of it. */
type Edits = Record<string, [base: string, typed: string]>;

interface Draft extends Pick<DraftScope, "order" | "customerId"> {
  readonly edits: Edits;
}

/** The server is sent the first two as they change. */
const NOT_KEPT = ["tip", "useWallet", "passcode"];

/**
 * Keeps what has been typed but not sent in the tab's storage, so that it outlasts the tabs, a
 * reload and a change of language. What has been sent is the server's to remember.
 */
export function useKeptDraft(
  formId: string,
  { businessId, order, customerId, place }: DraftScope,
  remembered: Typed,
): void {
  const storageName = `sufra-order-draft-1.${businessId}`;
  const { state, formData } = useNavigation();
  const isAnswered = state === "loading" && formData?.has("seen");
  useEffect(() => {
    const form = document.getElementById(formId);
    if (!(form instanceof HTMLFormElement)) return undefined;
    if (isAnswered) return storeInTab(storageName, null);
    const kept = readFromTab<Draft>(storageName);
    const isOurs = kept?.order === order && (kept.customerId ?? customerId) === customerId;
    const edits: Edits = isOurs ? kept.edits : {};
    const keys = new WeakMap<Control, string>();

    const keyOf = ({ name }: Control): string =>
      name.startsWith("address")
        ? [name, place, new FormData(form).get("addressFor")].join(" ")
        : name;
    const baseOf = ({ name }: Control): string =>
      name.startsWith("address") ? "" : (remembered[name] ?? "");
    const keep = (control: Control): void => {
      // An address that has become the gift's is no longer the customer's own.
      delete edits[keys.get(control) ?? ""];
      keys.set(control, keyOf(control));
      if (!isUnticked(control) || control.type === "checkbox")
        edits[keyOf(control)] = [baseOf(control), isUnticked(control) ? "" : control.value];
      storeInTab(storageName, { order, customerId, edits });
    };
    const restore = async (): Promise<void> => {
      const done = new Set<Control>();
      // One at a time, since a box or a day brings other fields with it.
      for (let control = next(form, done); control; control = next(form, done)) {
        const [base, typed] = edits[keyOf(control)] ?? [];
        if (isEdited(control)) keep(control);
        else if (typed !== undefined && base === baseOf(control)) await fill(control, typed);
      }
    };
    const timer = setTimeout(restore);
    const stop = listen(["input", "change"], ({ type, target }) => {
      const control = target as Control;
      if (control.form !== form || !isKept(control)) return;
      if (control.type === "checkbox" || control.type === "radio") keep(control);
      else if (type === "input") keep(control);
      if (control.name === "isGift" && type === "change") setTimeout(restore);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [formId, storageName, order, customerId, place, remembered, isAnswered]);
}

function isKept({ name, type }: Control): boolean {
  return (
    Boolean(name) && !["hidden", "submit", "fieldset"].includes(type) && !NOT_KEPT.includes(name)
  );
}

function next(form: HTMLFormElement, done: Set<Control>): Control | undefined {
  const control = ([...form.elements] as Control[]).find((each) => isKept(each) && !done.has(each));
  if (control) done.add(control);
  return control;
}

function isBox(control: Control): control is HTMLInputElement {
  return control.type === "checkbox" || control.type === "radio";
}

function isUnticked(control: Control): boolean {
  return isBox(control) && !control.checked;
}

/** Perhaps before the page was hydrated. */
function isEdited(control: Control): boolean {
  if (isBox(control)) return control.checked !== control.defaultChecked;
  return "defaultValue" in control && control.value !== control.defaultValue;
}

/** As the customer would, so that React hears of it. */
async function fill(control: Control, typed: string): Promise<void> {
  if (isBox(control)) {
    const isWanted = control.value === typed;
    if (isWanted !== control.checked && (isWanted || control.type === "checkbox")) control.click();
  } else if (!("options" in control) || [...control.options].some(({ value }) => value === typed)) {
    control.value = typed;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
