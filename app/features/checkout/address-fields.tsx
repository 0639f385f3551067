import { MapPin } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import {
  ADDRESS_FIELDS,
  type AddressField,
  type AddressForm,
  limitOf,
  typesWithField,
} from "~/domain/address";
import { LIMITS } from "~/domain/limits";
import { NameField, PhoneField } from "~/ui/contact-fields";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Segments } from "~/ui/segments";
import { MixedText } from "~/ui/venue-text";
import type { PlaceText } from "../delivery/describe.server";
import { addressFieldName } from "./field-names";
import type { ControlOf } from "./use-order-form";

const KEYBOARDS: Partial<
  Record<AddressField, Pick<ComponentProps<"input">, "autoComplete" | "inputMode">>
> = {
  city: { autoComplete: "address-level2" },
  street: { autoComplete: "address-line1" },
  postcode: { autoComplete: "postal-code" },
  paci: { inputMode: "numeric" },
};

const WIDE_FIELDS: readonly AddressField[] = ["paci", "parking", "note"];

interface Props {
  readonly form: AddressForm;
  readonly place: PlaceText;
  readonly control: ControlOf;
}

export function AddressInputs({ form, control }: Omit<Props, "place">): ReactElement {
  const t = useTranslate();
  const fields = (
    <div className="address-fields">
      {ADDRESS_FIELDS.filter((field) => form.fields[field]).map((field) => (
        <div
          key={field}
          className={WIDE_FIELDS.includes(field) ? "wide" : undefined}
          data-for={typesWithField(form, field).join(" ")}
        >
          <Field
            {...control(addressFieldName(field))}
            {...KEYBOARDS[field]}
            label={t(`address.${field}`)}
            hint={field === "paci" ? t("address.paciHint") : undefined}
            required={form.fields[field] === "required"}
            maxLength={limitOf(field)}
          />
        </div>
      ))}
    </div>
  );
  const types = (["house", "apartment", "company"] as const).map((value) => ({
    value,
    label: t(`address.${value}Type`),
  }));
  return form.asksForType ? (
    <Segments
      name="addressType"
      label={t("address.type")}
      options={types}
      initial={control("addressType").defaultValue ?? "house"}
    >
      {fields}
    </Segments>
  ) : (
    fields
  );
}

export function AddressFields({ form, place, control }: Props): ReactElement {
  const t = useTranslate();
  return (
    <fieldset>
      <legend>{t("address.title")}</legend>
      <div className="place">
        <MapPin />
        <p>
          <strong>
            <MixedText>{place.name}</MixedText>
          </strong>{" "}
          <span className="hint">{place.terms}</span>
        </p>
        {/* A button and not a link, so that what has been typed is kept. */}
        <button type="submit" className="text-button" name="intent" value="change-area">
          {t("address.change")}
        </button>
      </div>
      <AddressInputs form={form} control={control} />
    </fieldset>
  );
}

export function GiftFields({ control }: { control: ControlOf }): ReactElement {
  const t = useTranslate();
  return (
    <div className="gift option">
      <input
        id="isGift"
        type="checkbox"
        name="isGift"
        defaultChecked={Boolean(control("isGift").defaultValue)}
      />
      <label htmlFor="isGift">{t("checkout.isGift")}</label>
      <div className="stack">
        <p className="hint">{t("checkout.giftHint")}</p>
        <NameField {...control("giftName")} label={t("checkout.giftName")} autoComplete="off" />
        <PhoneField
          {...control("giftPhone")}
          label={t("checkout.giftPhone")}
          required
          autoComplete="off"
        />
        <Field
          {...control("giftMessage")}
          label={t("checkout.giftMessage")}
          multiline
          maxLength={LIMITS.giftMessage}
        />
      </div>
    </div>
  );
}
