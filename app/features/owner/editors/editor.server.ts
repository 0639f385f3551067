import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { LIMITS } from "~/domain/limits";
import { countCharacters, tidyText } from "~/domain/text";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { errorScreen, replaceWith, seeOther } from "~/edge/responses";
import { answerForm, type FormResult, Invalid, requireId, requireIntent } from "~/kit/forms.server";
import type { Problem } from "~/kit/refusals.server";
import {
  fetchVenue,
  type OwnedVenue,
  type Owner,
  ownerScreen,
  requireOwner,
  requireSameBusiness,
  requireVenue,
  withOutcome,
} from "../owner.server";
import { type EditorKind, OWNER_PATHS } from "../paths";
import { storePhoto } from "../photo.server";
import { originOf, saveVenue } from "../save.server";
import { holidayEditor, hoursEditor, zoneEditor } from "./branch.server";
import { confirmationBox } from "./fields.server";
import { type Editor, EditorForm, type Field, isChanged, type OpenEditor } from "./form.server";
import { itemEditor } from "./item.server";
import { categoryEditor, venueEditor } from "./menu.server";
import { bannerEditor, couponEditor, discountEditor } from "./offers.server";
import { optionsEditor } from "./options.server";
import type { EditorView } from "./view";

/** Each with the list to go to, when its entry has gone. */
const EDITORS: Readonly<Record<EditorKind, [OpenEditor, list: string]>> = {
  venue: [venueEditor, OWNER_PATHS.home],
  category: [categoryEditor, OWNER_PATHS.menu],
  item: [itemEditor, OWNER_PATHS.menu],
  options: [optionsEditor, OWNER_PATHS.options],
  hours: [hoursEditor, OWNER_PATHS.hours],
  holiday: [holidayEditor, OWNER_PATHS.hours],
  zone: [zoneEditor, OWNER_PATHS.zones],
  coupon: [couponEditor, OWNER_PATHS.offers],
  discount: [discountEditor, OWNER_PATHS.offers],
  banner: [bannerEditor, OWNER_PATHS.offers],
};

interface Opened {
  readonly form: EditorForm;
  readonly editor: Editor;
  requireConfirmation(): void;
}

function open(context: RequestContext, kind: string | undefined, venue: OwnedVenue): Opened {
  if (!kind || !Object.hasOwn(EDITORS, kind)) throw errorScreen(404);
  const [openEditor, list] = EDITORS[kind as EditorKind];
  const form = new EditorForm(context, venue);
  const editor = openEditor(form, context.pageUrl.searchParams);
  if (!editor) throw replaceWith(withOutcome(list, "gone"));
  return { form, editor, requireConfirmation: confirmationBox(form) };
}

export async function loadEditor({ context, params }: LoaderFunctionArgs): Promise<EditorView> {
  const venue = await requireVenue(context);
  const { form, editor } = open(context, params.kind, venue);
  return {
    ...ownerScreen(context, venue, editor.heading, editor.back),
    sections: form.sections.filter(({ fields, hint }) => fields.length > 0 || hint),
    canDelete: editor.remove !== undefined,
  };
}

export async function editorAction({
  context,
  params,
  request,
}: ActionFunctionArgs): Promise<FormResult> {
  const { t } = context;
  requireOwner(context);
  const sent = await readForm(request);
  return answerForm(t, sent, async () => {
    const owner = requireSameBusiness(context, sent);
    requireIntent(t, sent, "save", "delete");
    const isDeleting = sent.get("intent") === "delete";
    const origin = originOf(context, sent);
    const shown = open(
      context,
      params.kind,
      await fetchVenue(context, owner, requireId(sent, "version")),
    );
    if (!isDeleting) await readFields(owner, shown.form, sent);
    let latest = shown;
    await saveVenue(context, owner, {
      origin,
      edit(venue) {
        latest = open(context, params.kind, venue);
        if (isDeleting) return removeIfAsShown(shown, latest);
        carryOver(shown.form, latest.form, sent);
        latest.form.write();
        latest.editor.finish?.();
        latest.requireConfirmation();
        if (latest.form.problems.length > 0) throw new Invalid(latest.form.problems);
      },
      explain(problem) {
        const message = isDeleting ? t("owner.inUse") : latest.editor.explain?.(problem);
        return message ? { message } : latest.form.explain(problem);
      },
    });
    return seeOther(withOutcome(latest.editor.back, "saved"));
  });
}

/** Lays what was sent over the form as it was shown. `sent` is left whole, so that a refused form comes back as it was. */
async function readFields(owner: Owner, form: EditorForm, sent: FormData): Promise<void> {
  const { t } = form.context;
  for (const field of form.fields.values()) {
    const { name, input, value, options } = field.view;
    const given = sent.get(name);
    if (input === "check") field.typed = given ? "on" : "";
    else if (typeof given === "string" && tidyText(given) !== tidyText(value))
      field.typed = tidyText(given);
    if (input === "photo") await readPhoto(owner, form, field, sent);
    sent.set(name, field.typed);
    if (!isChanged(field)) continue;
    const limit = input === "long" ? LIMITS.ownerDescription : LIMITS.ownerName;
    if (options?.every((option) => option.value !== field.typed))
      form.refuse(field, t("desk.chooseOne"));
    else if (!options && countCharacters(field.typed) > limit)
      form.refuse(field, t("owner.tooLong", { limit }));
  }
  if (form.problems.length > 0) throw new Invalid(form.problems);
}

/** It is stored at once, so that a form that comes back still has it. */
async function readPhoto(
  owner: Owner,
  form: EditorForm,
  field: Field,
  sent: FormData,
): Promise<void> {
  const { name } = field.view;
  const file = sent.get(`${name}-file`);
  if (sent.get(`${name}-remove`)) field.typed = "";
  if (!(file instanceof Blob) || file.size === 0) return;
  const stored = await storePhoto(form.context, owner, file);
  if ("name" in stored) field.typed = stored.name;
  else form.refuse(field, stored.problem);
}

/**
 * Carries only this person's changes over to the latest version. Where someone else has changed the same field,
 * the form comes back, now standing on that version, so that saving it again is a choice.
 */
function carryOver(shown: EditorForm, latest: EditorForm, sent: FormData): void {
  const { t } = shown.context;
  const clashes: Problem[] = [];
  for (const mine of [...shown.fields.values()].filter(isChanged)) {
    const now = latest.fields.get(mine.view.name);
    if (now) now.typed = mine.typed;
    if (now && [mine.view.value, mine.typed].includes(now.view.value)) continue;
    const { input, value = "", options } = now?.view ?? {};
    const theirs =
      input === "photo" ? "" : (options?.find((option) => option.value === value)?.label ?? value);
    clashes.push(
      latest.problemAt(
        now ?? mine,
        t(theirs ? "owner.clashWith" : "owner.clash", { value: theirs }),
      ),
    );
  }
  if (clashes.length === 0) return;
  sent.set("version", String(latest.venue.published.version));
  for (const [name, { typed }] of latest.fields) sent.set(name, typed);
  throw new Invalid(clashes);
}

/** What someone else has just changed is not deleted unseen. */
function removeIfAsShown(shown: Opened, latest: Opened): void {
  const valuesOf = ({ form }: Opened): string =>
    JSON.stringify(
      [...form.fields.values()].flatMap(({ view }) =>
        view.name.endsWith("position") || !view.value ? [] : [view.name, view.value],
      ),
    );
  if (valuesOf(shown) !== valuesOf(latest) || !latest.editor.remove)
    throw replaceWith(withOutcome(latest.editor.back, "gone"));
  latest.editor.remove();
}
