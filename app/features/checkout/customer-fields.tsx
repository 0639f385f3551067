import type { ReactElement } from "react";
import type { ControlOf } from "~/kit/use-controls";
import type { PasscodeView } from "~/shop/passcode.server";
import { NameField, PhoneField } from "~/ui/contact-fields";
import { useTranslate } from "~/ui/messages";
import { PasscodeField, ResendButton } from "../auth/passcode-field";

interface Props {
  readonly control: ControlOf;
  /** Given once a guest has been sent one. */
  readonly passcode: PasscodeView | undefined;
}

/** Who an order or a reservation is for. */
export function CustomerFields({ control, passcode }: Props): ReactElement {
  const t = useTranslate();
  return (
    <>
      <input type="hidden" name="seenContact" value={control("seenContact").defaultValue ?? ""} />
      <NameField {...control("name")} label={t("contact.name")} />
      <PhoneField
        {...control("phone")}
        label={t("contact.phone")}
        hint={t("contact.phoneHint")}
        required
      />
      {passcode && (
        <div className="stack">
          <PasscodeField view={passcode} control={control("passcode")} />
          <ResendButton view={passcode} />
        </div>
      )}
    </>
  );
}
