import { type FormEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { withLineAdded, withLineReplaced } from "~/domain/cart";
import {
  type CheckedChoice,
  type Choice,
  type ChoiceProblem,
  checkChoice,
  optionsOf,
  quantitiesOf,
} from "~/domain/choice";
import { LIMITS } from "~/domain/limits";
import type { Translate } from "~/domain/messages";
import { priceWithOptions } from "~/domain/options";
import { ErrorSummary } from "~/ui/error-summary";
import { Field, FieldError } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import type { RefusedEdit } from "../cart/action.server";
import { choiceFromForm, describeProblem, fieldOf } from "../cart/choice-form";
import { lineDetails } from "../cart/line-text";
import type { EditsAnswer } from "../cart/queue/types";
import { useCart } from "../cart/use-cart";
import type { CartLineView } from "../cart/view";
import { CountInput } from "./count-input";
import type { ItemView } from "./item.server";
import { ModifierOptions, SizeGroup } from "./option-groups";

interface Props {
  readonly view: ItemView;
  /** The server's answer to the plain form, if it refused it. */
  readonly refused?: RefusedEdit | undefined;
  /** Called a moment after sending, without waiting for the server. */
  readonly onSent?: () => void;
  readonly onAccepted?: () => void;
}

/** Long enough that the second tap of a double tap lands here, and not on the page underneath. */
const LINGER_MS = 350;

export function ItemForm({ view, refused, onSent, onAccepted }: Props): ReactElement {
  const t = useTranslate();
  const cart = useCart();
  const { item, editing } = view;
  const [{ minimum }] = item.labels;
  const initial = new URLSearchParams(refused?.typed ?? editing?.fields ?? view.defaults);

  const form = useRef<HTMLFormElement>(null);
  // Unknown until scripts run, and without them a shown total would not follow the choices.
  const [choice, setChoice] = useState<Choice>();
  const [problems, setProblems] = useState<readonly ChoiceProblem[] | undefined>(refused?.problems);
  useEffect(
    () => setChoice(form.current ? choiceFromForm(item, new FormData(form.current)) : undefined),
    [item],
  );

  const [refusal, setRefusal] = useState(
    refused?.problems.length === 0 ? refused.message : undefined,
  );
  const [isSent, setIsSent] = useState(false);
  useEffect(() => {
    const timer = isSent && onSent ? setTimeout(onSent, LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isSent, onSent]);

  const onAnswer = (answer: EditsAnswer): void => {
    setRefusal(answer.refusal);
    if (answer.refusal) setIsSent(false);
    else if (form.current) onAccepted?.();
  };

  const onSubmit = (event: FormEvent<HTMLFormElement>): void => {
    const check = checkChoice(item, choiceFromForm(item, new FormData(event.currentTarget)));
    setProblems(check.problems);
    if (!check.line || isSent) {
      event.preventDefault();
      return;
    }
    const line = lineView(t, view, check.line);
    const preview = (lines: readonly CartLineView[]): CartLineView[] =>
      editing ? withLineReplaced(lines, editing.line, line) : withLineAdded(lines, line);
    cart.submit(event, "add-item", { preview, onAnswer });
    setIsSent(event.defaultPrevented);
  };

  const summary = (problems ?? []).map((problem) => ({
    message: describeProblem(t, problem),
    fieldId: fieldOf(problem),
  }));
  const errorAt = (field: string): string | undefined =>
    summary.find(({ fieldId }) => fieldId === field)?.message;
  const label = item.labels.find(({ id }) => id === choice?.labelId) ?? item.labels[0];
  const total =
    view.prices && choice && Number.isInteger(choice.count)
      ? unitPrice(view, choice) * choice.count
      : -1;

  return (
    <form
      ref={form}
      className="item-form"
      method="post"
      noValidate
      data-instant=""
      onSubmit={onSubmit}
      onInput={(event) => setChoice(choiceFromForm(item, new FormData(event.currentTarget)))}
    >
      <ErrorSummary
        problems={refusal ? [{ message: refusal }, ...summary] : summary}
        attempt={problems ?? refusal}
      />
      <input type="hidden" name="item" value={item.id} />
      <input type="hidden" name="returnTo" value={view.returnTo} />
      {editing && <input type="hidden" name="line" value={editing.line} />}
      {item.labels.length > 1 && <SizeGroup view={view} initial={initial} errorAt={errorAt} />}
      {item.groups.map((group) => (
        <ModifierOptions
          key={group.id}
          view={view}
          group={group}
          initial={initial}
          errorAt={errorAt}
          labelId={choice?.labelId}
        />
      ))}
      <Field
        multiline
        id="note"
        name="note"
        label={t(view.isService ? "item.serviceNote" : "item.note")}
        required={item.noteRequired}
        maxLength={LIMITS.lineNote}
        defaultValue={initial.get("note") ?? ""}
        error={errorAt("note")}
      />
      <div className="action-bar item-actions">
        <FieldError id="count-error" message={errorAt("count")} />
        {label.unit && <p className="hint">{t("item.amountIn", { unit: label.unit })}</p>}
        <CountInput
          id="count"
          name="count"
          label={t("item.quantity")}
          initial={initial.get("count") ?? String(minimum)}
          minimum={label.minimum}
          maximum={label.maximum}
          errorId={errorAt("count") && "count-error"}
        />
        <button type="submit" className="button" name="intent" value="add-item" aria-busy={isSent}>
          <span>{t(editing ? "item.updateLine" : "item.addToCart")}</span>{" "}
          {total >= 0 && <bdi>{cart.format(total)}</bdi>}
        </button>
      </div>
    </form>
  );
}

/** It follows the form while the choice is still incomplete. */
function unitPrice({ item, prices }: ItemView, { labelId, modifiers }: Choice): number {
  const chosen = optionsOf(item, labelId, quantitiesOf(modifiers)).modifiers;
  const whole = chosen.map(({ price, quantity }) => ({ price, quantity: Math.trunc(quantity) }));
  return priceWithOptions(prices?.[labelId] ?? 0, whole).unitPrice;
}

function lineView(t: Translate, view: ItemView, line: CheckedChoice): CartLineView {
  const { choice, label } = line;
  return {
    ...choice,
    name: view.item.name,
    details: lineDetails(t, line),
    picture: view.item.picture,
    unitPrice: unitPrice(view, choice),
    minimum: label.minimum,
    maximum: label.maximum,
  };
}
