import { useNavigation } from "@remix-run/react";
import { type ReactElement, useState } from "react";
import type { ControlOf } from "~/kit/use-controls";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { DeskForm } from "./desk-form";
import { MethodButtons } from "./tab-card";
import type { DeskTabView } from "./tables.server";

interface Props {
  readonly view: DeskTabView;
  readonly control: ControlOf;
}

/** Only its own payment clears the form. Nothing that happens at the table does. */
export function RecordPayment({
  isRefused,
  ...form
}: Props & { isRefused: boolean }): ReactElement {
  const isSending = useNavigation().formData?.get("intent") === "record-payment";
  const [last, setLast] = useState({ isSending, recorded: 0 });
  if (last.isSending !== isSending)
    setLast({ isSending, recorded: last.recorded + Number(!isSending && !isRefused) });
  return <RecordForm key={last.recorded} {...form} />;
}

function RecordForm({ view, control }: Props): ReactElement | null {
  const t = useTranslate();
  // A form that is sent again after a lost answer must have the key that it had.
  const [keyedAt, setKeyedAt] = useState(view);
  // The amount follows the balance only until staff turn to the form.
  const [fixedAt, setFixedAt] = useState<string>();
  const free = fixedAt ?? view.free;
  if (!free) return null;
  const onInput = (): void => {
    setFixedAt(free);
    // A payment whose answer was lost is on the bill by now, so this is another.
    if (keyedAt.statement.shares.length !== view.statement.shares.length) setKeyedAt(view);
  };
  const amount = {
    inputMode: "decimal",
    autoComplete: "off",
    dir: "ltr",
    onFocus: () => setFixedAt(free),
    onInput,
  } as const;
  const typed = control("amount");
  return (
    <DeskForm
      className="panel no-print"
      fields={{ intent: "record-payment", id: view.card.id, key: keyedAt.key }}
    >
      <h2>{t("desk.recordPayment")}</h2>
      <div className="party-pair">
        <Field
          key={free}
          {...typed}
          {...amount}
          defaultValue={typed.defaultValue ?? free}
          label={t("desk.amountPaid")}
          required
        />
        <Field {...control("tip")} {...amount} label={t("bill.tip")} />
      </div>
      <div className="party-pair">
        <MethodButtons />
      </div>
    </DeskForm>
  );
}
