import { Angry, Frown, Laugh, Meh, Smile, Star } from "lucide-react";
import { Fragment, type ReactElement, type ReactNode, useState } from "react";
import { LIMITS } from "~/domain/limits";
import type { Question } from "~/domain/survey";
import type { Control, ControlOf } from "~/kit/use-controls";
import { PhoneField } from "~/ui/contact-fields";
import { Field, FieldError } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { useHydrated } from "~/ui/use-hydrated";
import { VenueText } from "~/ui/venue-text";
import { answerField } from "./field-names";

const SMILES = [Angry, Frown, Meh, Smile, Laugh];
const POINTS = [1, 2, 3, 4, 5] as const;

interface Asked {
  readonly title: string;
  readonly isRequired: boolean;
  readonly control: Control;
}

export function QuestionField({
  question,
  controlOf,
}: {
  question: Question;
  controlOf: ControlOf;
}): ReactElement {
  const { type, title, isRequired, options, takesSeveral } = question;
  const control = controlOf(answerField(question));
  const asked = { title, isRequired, control };
  switch (type) {
    case "text":
      return (
        <Field
          {...control}
          label={title}
          required={isRequired}
          multiline
          maxLength={LIMITS.feedbackText}
        />
      );
    case "phone":
      return <PhoneField {...control} label={title} required={isRequired} />;
    case "slider":
      return <Slider {...asked} min={question.min} max={question.max} />;
    case "choices":
      return (
        <Group {...asked}>
          {options.map(({ id, name }) => {
            const own = takesSeveral ? controlOf(answerField(question, id)) : control;
            return (
              <label key={id} className="option">
                <input
                  type={takesSeveral ? "checkbox" : "radio"}
                  name={own.name}
                  value={id}
                  defaultChecked={own.defaultValue === String(id)}
                />
                <span>
                  <VenueText>{name}</VenueText>
                </span>
              </label>
            );
          })}
        </Group>
      );
    default:
      return <Scale {...asked} kind={type} />;
  }
}

function Group({
  title,
  isRequired,
  control: { id, error },
  children,
}: Asked & { children: ReactNode }): ReactElement {
  const t = useTranslate();
  return (
    <fieldset id={id} tabIndex={-1} aria-describedby={error && `${id}-error`}>
      <legend id={`${id}-title`}>
        <VenueText>{title}</VenueText>{" "}
        {!isRequired && <span className="quiet">({t("common.optional")})</span>}
      </legend>
      <FieldError id={`${id}-error`} message={error} />
      {children}
    </fieldset>
  );
}

/** Five stars or five faces. An unseen first choice is no answer, and lets CSS alone fill the stars. */
export function Scale({ kind, ...asked }: Asked & { kind: "rate" | "smile" }): ReactElement {
  const t = useTranslate();
  const { name, defaultValue = "" } = asked.control;
  const isChosen = (point: number): boolean => defaultValue === String(point);
  return (
    <Group {...asked}>
      <div className={`scale scale-${kind}`}>
        <input
          type="radio"
          name={name}
          value=""
          defaultChecked={!POINTS.some(isChosen)}
          aria-label={t("feedback.noAnswer")}
        />
        {POINTS.map((point) => {
          const Icon = (kind === "smile" && SMILES[point - 1]) || Star;
          return (
            <Fragment key={point}>
              <input
                id={`${name}-${point}`}
                type="radio"
                name={name}
                value={point}
                defaultChecked={isChosen(point)}
              />
              <label htmlFor={`${name}-${point}`}>
                <Icon />
                <span className="unseen">
                  {kind === "smile"
                    ? t(`feedback.smile${point}`)
                    : t("feedback.stars", { count: point })}
                </span>
              </label>
            </Fragment>
          );
        })}
      </div>
    </Group>
  );
}

/** It starts one stop before the scale, which is no answer. */
function Slider({ min, max, ...asked }: Asked & Pick<Question, "min" | "max">): ReactElement {
  const t = useTranslate();
  const { id, name, defaultValue = min - 1 } = asked.control;
  const [value, setValue] = useState(Number(defaultValue));
  const isHydrated = useHydrated();
  const stops = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return (
    <Group {...asked}>
      <div className="slider">
        <input
          type="range"
          name={name}
          min={min - 1}
          max={max}
          defaultValue={defaultValue}
          aria-labelledby={`${id}-title`}
          aria-valuetext={isHydrated && value < min ? t("feedback.noAnswer") : undefined}
          onChange={({ target }) => setValue(target.valueAsNumber)}
        />
        <div aria-hidden>
          <span>–</span>
          {(stops.length > 11 ? [max] : stops).map((stop) => (
            <span key={stop}>{stop}</span>
          ))}
        </div>
      </div>
    </Group>
  );
}
