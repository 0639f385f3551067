import type { ReactElement, ReactNode } from "react";
import type { ModifierGroup } from "~/domain/menu";
import type { Translate } from "~/domain/messages";
import { FieldError } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { VenueText } from "~/ui/venue-text";
import { groupField, quantityField } from "../cart/choice-form";
import { useCart } from "../cart/use-cart";
import { CountInput } from "./count-input";
import type { ItemView } from "./item.server";

interface GroupProps {
  readonly view: ItemView;
  /** What the form starts with. */
  readonly initial: URLSearchParams;
  readonly error: string | undefined;
}

export function SizeGroup({ view, initial, error }: GroupProps): ReactElement {
  const t = useTranslate();
  const { format } = useCart();
  return (
    <Options
      field="size"
      title={t("item.size")}
      rule={t("item.chooseOne")}
      isRequired
      error={error}
    >
      {view.item.labels.map(({ id, name, price, unit }, index) => (
        <label key={id} className="option">
          <input
            id={index === 0 ? "size" : undefined}
            type="radio"
            name="size"
            value={id}
            defaultChecked={initial.get("size") === String(id)}
          />
          <span>
            <VenueText>{name}</VenueText> {unit && <span className="hint">{unit}</span>}
          </span>
          {view.prices && view.prices[id] !== price && (
            <s>
              <span className="unseen">{t("card.was")} </span>
              <bdi>{format(price)}</bdi>
            </s>
          )}
          {view.prices && <bdi>{format(view.prices[id] ?? price)}</bdi>}
        </label>
      ))}
    </Options>
  );
}

export function ModifierOptions({
  view,
  group,
  initial,
  error,
}: GroupProps & { group: ModifierGroup }): ReactElement {
  const t = useTranslate();
  const { format } = useCart();
  const field = groupField(group.id);
  // A radio button cannot be cleared, so an optional choice of one is made of checkboxes.
  const type = group.minimum === 1 && group.maximum === 1 ? "radio" : "checkbox";
  return (
    <Options
      field={field}
      title={<VenueText>{group.name}</VenueText>}
      rule={ruleOf(t, group)}
      isRequired={group.minimum > 0}
      error={error}
    >
      {group.modifiers.map(({ id, name, price, maximum, isSoldOut }, index) => {
        const inputId = index === 0 ? field : undefined;
        const title = (
          <span>
            <VenueText>{name}</VenueText> <span className="hint">{view.allergenNotes[id]}</span>
          </span>
        );
        if (isSoldOut)
          return (
            <p key={id} id={inputId} className="option quiet">
              <span>
                <VenueText>{name}</VenueText>
              </span>
              <span className="pill">{t("item.soldOut")}</span>
            </p>
          );
        // The plus goes wherever the language puts a minus.
        const extra = price > 0 && <bdi>{format(-price).replace("−", "+")}</bdi>;
        return maximum > 1 && type === "checkbox" ? (
          <div key={id} className="option">
            {title}
            {extra}
            <CountInput
              id={inputId}
              name={quantityField(id)}
              label={name}
              initial={initial.get(quantityField(id)) ?? "0"}
              minimum={0}
              maximum={maximum}
            />
          </div>
        ) : (
          <label key={id} className="option">
            <input
              id={inputId}
              type={type}
              name={field}
              value={id}
              defaultChecked={initial.getAll(field).includes(String(id))}
            />
            {title}
            {extra}
          </label>
        );
      })}
    </Options>
  );
}

function ruleOf(t: Translate, { minimum, maximum }: ModifierGroup): string {
  if (maximum === 0) return minimum > 0 ? t("item.chooseAtLeast", { limit: minimum }) : "";
  if (minimum === 0) return t("item.chooseUpTo", { limit: maximum });
  if (minimum < maximum) return t("item.chooseBetween", { minimum, maximum });
  return minimum === 1 ? t("item.chooseOne") : t("item.chooseExactly", { limit: minimum });
}

interface OptionsProps {
  readonly field: string;
  readonly title: ReactNode;
  readonly rule: string;
  readonly isRequired: boolean;
  readonly error: string | undefined;
  readonly children: ReactNode;
}

function Options({ field, title, rule, isRequired, error, children }: OptionsProps): ReactElement {
  const t = useTranslate();
  return (
    <fieldset className="options" aria-describedby={error && `${field}-error`}>
      <legend>
        <strong>{title}</strong> {isRequired && <span className="pill">{t("item.required")}</span>}{" "}
        <span className="hint">{rule}</span>
      </legend>
      <FieldError id={`${field}-error`} message={error} />
      {children}
    </fieldset>
  );
}
