import { Buffer } from "node:buffer";
import { type ActionFunctionArgs, data, type LoaderFunctionArgs } from "@remix-run/cloudflare";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import { fingerprint } from "~/domain/text";
import type { RequestContext } from "~/edge/context";
import { readForm, textIn } from "~/edge/forms";
import { seeOther } from "~/edge/responses";
import {
  answerForm,
  type FormResult,
  formAnswer,
  Invalid,
  requireIntent,
} from "~/kit/forms.server";
import type { Problem } from "~/kit/refusals.server";
import { changesBetween, type Version } from "~/v5/venue-file/changes";
import { checkVenueFile } from "~/v5/venue-file/check";
import { changeViews } from "../changes.server";
import type { OwnerScreen } from "../frame";
import {
  fetchVenue,
  type OwnedVenue,
  ownerScreen,
  requireOwner,
  requireSameBusiness,
  requireVenue,
  withOutcome,
} from "../owner.server";
import { OWNER_PATHS } from "../paths";
import { originOf, saveVenue } from "../save.server";
import { newReport, remarksOf } from "./report.server";
import type { RemarkView, SheetAnswer } from "./view";

const ERRORS_SHOWN = 20;
const CHANGES_SHOWN = 500;
const OPTIONS = ["replace", "decimal", "columns", "location", "encoding"];

export async function loadSheet({ context }: LoaderFunctionArgs): Promise<OwnerScreen> {
  return ownerScreen(context, await requireVenue(context), context.t("owner.sheet"));
}

/** Shows what a sheet would change, or publishes it if that is still just what it would change. */
export async function sheetAction({ context, request }: ActionFunctionArgs): Promise<FormResult> {
  const { t } = context;
  requireOwner(context);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    const owner = requireSameBusiness(context, form);
    requireIntent(t, form, "preview", "publish");
    await carryFile(context, form);
    const problems: Problem[] = [];
    if (form.get("intent") === "publish") {
      await saveVenue(context, owner, {
        origin: originOf(context, form, "sheet"),
        async edit(venue) {
          if (form.get("seen") === previewKey(venue, form)) await laySheet(context, venue, form);
          else problems.push({ message: t("owner.previewChanged") });
        },
      });
      if (problems.length === 0) return seeOther(withOutcome(OWNER_PATHS.menu, "saved"));
    }
    const venue = await fetchVenue(context, owner);
    const before = versionOf(context, venue);
    const remarks = await laySheet(context, venue, form);
    const changes = changesBetween(before, versionOf(context, venue));
    // What goes off the menu comes first, since that is what an owner would regret.
    changes.sort((a, b) => Number(b.action === "removed") - Number(a.action === "removed"));
    const preview = {
      key: previewKey(venue, form),
      changes: changeViews(context, venue, changes.slice(0, CHANGES_SHOWN)),
      changeCount: changes.length,
      remarks,
    };
    return data(
      { ...formAnswer(form, problems), preview } satisfies SheetAnswer,
      problems.length > 0 ? 422 : 200,
    );
  });
}

/** The file travels on in the form, so that nothing is stored until it is published, and it need not be chosen again. */
async function carryFile({ t }: RequestContext, form: FormData): Promise<void> {
  const file = form.get("file");
  const refuse = (message: string): Invalid => new Invalid([{ message, field: "file" }]);
  if (file instanceof File && file.name) {
    if (file.size > LIMITS.uploadedSheetBytes)
      throw refuse(t("owner.sheetTooLarge", { limit: LIMITS.uploadedSheetBytes / MEGABYTE }));
    form.set("name", file.name);
    form.set("bytes", Buffer.from(await file.arrayBuffer()).toString("base64"));
  }
  form.set("file", "");
  if (!form.get("name")) throw refuse(t("owner.fileMissing"));
}

/** All that a preview depends on. */
function previewKey({ published }: OwnedVenue, form: FormData): string {
  return fingerprint(
    JSON.stringify([
      published.version,
      form.get("bytes"),
      ...OPTIONS.map((name) => form.get(name) ?? ""),
    ]),
  );
}

function versionOf({ t }: RequestContext, { source, published }: OwnedVenue): Version {
  const { venue: file, problems } = checkVenueFile(source);
  if (problems)
    throw new Invalid(
      problems
        .slice(0, ERRORS_SHOWN)
        .map(({ message }) => ({ message: t("owner.refused", { message }) })),
    );
  return { file, storedName: (name) => published.pictures[name] };
}

async function laySheet(
  context: RequestContext,
  { source, published }: OwnedVenue,
  form: FormData,
): Promise<RemarkView[]> {
  // Loaded here, so that no customer's request waits for the sheet's libraries.
  const { importSheet, ImportError } = await import("~/importing/import-sheet.server");
  const typed = (name: string): string | undefined =>
    textIn(form, name, LIMITS.ownerDescription) || undefined;
  const report = newReport(context);
  try {
    await importSheet(
      { name: typed("name") ?? "", bytes: Buffer.from(String(form.get("bytes")), "base64") },
      source,
      {
        // A picture can only be one that the venue has. Others are added on the page for photos.
        findPictures: async (names) =>
          new Map(
            names
              .filter((name) => Object.hasOwn(published.pictures, name))
              .map((file) => [file, { file }]),
          ),
        replace: Boolean(typed("replace")),
        decimal: ([".", ","] as const).find((mark) => mark === typed("decimal")),
        columns: typed("columns"),
        location: typed("location"),
        encoding: typed("encoding"),
      },
      report,
    );
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    throw new Invalid(
      error.message
        .split("\n")
        .filter(Boolean)
        .slice(0, ERRORS_SHOWN)
        .map((message) => ({ message })),
    );
  }
  return remarksOf(report);
}
