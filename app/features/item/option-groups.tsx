import type { ReactElement, ReactNode } from "react";
import type { Modifier, ModifierGroup } from "~/domain/menu";
import type { Translate } from "~/domain/messages";
import { FieldError } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { VenueText } from "~/ui/venue-text";
import { groupField, quantityField } from "../cart/choice-form";
import { useCart } from "../cart/use-cart";
import { CountInput } from "./count-input";
import type { ItemView } from "./item.server";
import { OptionText } from "./option-text";

interface GroupProps {
  readonly view: ItemView;
  /** What the form starts with. */
  readonly initial: URLSearchParams;
  errorAt(field: string): string | undefined;
}

export function SizeGroup({ view, initial, errorAt }: GroupProps): ReactElement {
  const t = useTranslate();
  const { format } = useCart();
  return (
    <Options
      field="size"
      title={t("item.size")}
      rule={t("item.chooseOne")}
      isRequired
      error={errorAt("size")}
    >
      {view.item.labels.map(({ id, name, price, unit, calories }, index) => (
        <label key={id} className="option">
          <input
            id={index === 0 ? "size" : undefined}
            type="radio"
            name="size"
            value={id}
            defaultChecked={initial.get("size") === String(id)}
          />
          <span>
            <VenueText>{name}</VenueText> {unit && <span className="hint">{unit}</span>}{" "}
            {calories !== undefined && (
              <span className="hint">{t("food.calories", { amount: calories })}</span>
            )}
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

interface ModifierProps extends GroupProps {
  readonly group: ModifierGroup;
  /** The size that is chosen, which is known only where scripts run. */
  readonly labelId: number | undefined;
}

export function ModifierOptions(props: ModifierProps): ReactElement {
  const t = useTranslate();
  const { group, errorAt } = props;
  const field = groupField(group.id);
  return (
    <Options
      field={field}
      title={<VenueText>{group.name}</VenueText>}
      rule={ruleOf(t, group)}
      isRequired={group.minimum > 0}
      error={errorAt(field)}
    >
      {group.modifiers.map((modifier) => (
        <Option key={modifier.id} {...props} modifier={modifier} />
      ))}
    </Options>
  );
}

function Option({ modifier, ...props }: ModifierProps & { modifier: Modifier }): ReactElement {
  const { view, group, initial, labelId } = props;
  const { id, name, maximum, isSoldOut, dish } = modifier;
  const field = groupField(group.id);
  // The error summary links to a group's first option.
  const inputId = modifier === group.modifiers[0] ? field : `option-${id}`;
  // A radio button cannot be cleared, so an optional choice of one is made of checkboxes.
  const type = group.minimum === 1 && group.maximum === 1 ? "radio" : "checkbox";
  const text = <OptionText view={view} modifier={modifier} labelId={labelId} />;
  const ownOptions = dish && dish.groups.length > 0 && (
    <div className="dish-options">
      {dish.groups.map((own) => (
        <ModifierOptions key={own.id} {...props} group={own} />
      ))}
    </div>
  );
  if (isSoldOut)
    return (
      <p id={inputId} className="option quiet">
        {text}
      </p>
    );
  if (maximum > 1 && type === "checkbox")
    return (
      <>
        <div className="option">
          {text}
          <CountInput
            id={inputId}
            name={quantityField(id)}
            label={name}
            initial={initial.get(quantityField(id)) ?? "0"}
            minimum={0}
            maximum={maximum}
          />
        </div>
        {ownOptions}
      </>
    );
  const isChosen = initial.getAll(field).includes(String(id));
  const input = (
    <input id={inputId} type={type} name={field} value={id} defaultChecked={isChosen} />
  );
  // The input stands beside a dish's own options, so that CSS alone shows them once it is chosen.
  return ownOptions ? (
    <div className="option dish">
      {input}
      <label className="option" htmlFor={inputId}>
        {text}
      </label>
      {ownOptions}
    </div>
  ) : (
    <label className="option" htmlFor={inputId}>
      {input}
      {text}
    </label>
  );
}

/** For a menu that is only for browsing, where there is no form to list them. */
export function OptionList({ view }: { view: ItemView }): ReactElement {
  const t = useTranslate();
  return (
    <>
      {view.item.groups.map((group) => (
        <Options
          key={group.id}
          field={groupField(group.id)}
          title={<VenueText>{group.name}</VenueText>}
          rule={ruleOf(t, group)}
          isRequired={false}
          error={undefined}
        >
          {group.modifiers.map((modifier) => (
            <p key={modifier.id} className="option">
              <OptionText view={view} modifier={modifier} labelId={undefined} />
            </p>
          ))}
        </Options>
      ))}
    </>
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
