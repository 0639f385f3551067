import type { ReactElement } from "react";
import { LIMITS } from "~/domain/limits";
import type { Reason } from "~/domain/reasons";
import type { ControlOf } from "~/kit/use-controls";
import { Field, SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";

const OFFERED = {
  orders: ["sold_out", "too_busy", "closing", "cannot_deliver", "no_contact", "customer_asked"],
  reservations: ["fully_booked", "closing", "no_contact", "customer_asked"],
  amendments: ["sold_out", "customer_asked", "mistake", "late"],
} satisfies Record<string, Reason[]>;

interface Props {
  readonly of: keyof typeof OFFERED;
  readonly control: ControlOf;
  readonly takesNote: boolean;
}

/** Each reason is worded as the customer will read it. */
export function ReasonFields({ of, control, takesNote }: Props): ReactElement {
  const t = useTranslate();
  return (
    <>
      <SelectField
        {...control("reason")}
        label={t("desk.reason")}
        prompt={t("desk.noReason")}
        options={OFFERED[of].map((value) => ({ value, label: t(`reason.${value}`) }))}
      />
      {takesNote && (
        <Field
          {...control("reasonNote")}
          label={t("desk.reasonNote")}
          maxLength={LIMITS.staffNote}
          dir="auto"
          autoComplete="off"
        />
      )}
    </>
  );
}
