import { useNavigation } from "@remix-run/react";
import { useEffect } from "react";
import { currentEdits, storeEdits, TIME_FIELDS } from "~/kit/tab-draft";
import { listen } from "~/ui/listen";
import type { AddressKind } from "./address-names";
import type { OrderFormView } from "./checkout.server";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The server is sent the first two as they change. */
const NOT_KEPT = ["tip", "useWallet", "passcode"];

/**
 * Keeps what has been typed but not sent in the tab's storage, so that it outlasts the tabs, a
 * reload and a change of language. What has been sent is the server's to remember.
 */
export function useKeptDraft(formId: string, view: OrderFormView): void {
  const { state, formData } = useNavigation();
  const answered = state === "loading" && formData?.has("seen") ? formData : undefined;
  useEffect(() => {
    const { draft, placeKey, remembered, addresses, time } = view;
    const form = document.getElementById(formId);
    if (!(form instanceof HTMLFormElement)) return undefined;
    const edits = currentEdits(draft);
    if (answered) {
      // Only one of the two addresses was in the fields, so the other has yet to be sent.
      const other = answered.get("addressFor") === "gift" ? " own" : " gift";
      const unsent = Object.entries(edits).filter(([key]) => key.endsWith(other));
      return storeEdits(draft, Object.fromEntries(unsent));
    }

    const kind = (): AddressKind =>
      new FormData(form).get("addressFor") === "gift" ? "gift" : "own";
    const keyOf = ({ name }: Control): string =>
      name.startsWith("address") ? [name, placeKey, kind()].join(" ") : name;
    // An address and a time each change as a whole, so an edit to one holds for no other.
    const baseOf = ({ name }: Control): string => {
      if (name.startsWith("address")) return JSON.stringify(addresses[kind()]);
      if (TIME_FIELDS.includes(name)) return time?.chosen ?? "";
      return remembered[name] ?? "";
    };
    const keep = (control: Control): void => {
      if (!isUnticked(control) || control.type === "checkbox")
        edits[keyOf(control)] = [baseOf(control), isUnticked(control) ? "" : control.value];
      storeEdits(draft, edits);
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
  }, [formId, view, answered]);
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
