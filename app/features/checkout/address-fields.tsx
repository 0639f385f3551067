import { MapPin } from "lucide-react";
import type { ComponentProps, ReactElement, RefObject } from "react";
import { useEffect, useRef, useState } from "react";
import {
  ADDRESS_FIELDS,
  type AddressField,
  type AddressForm,
  limitOf,
  typesWithField,
} from "~/domain/address";
import { LIMITS } from "~/domain/limits";
import type { ControlOf } from "~/kit/use-controls";
import type { PlaceText } from "~/shop/place-text.server";
import { Checkbox } from "~/ui/checkbox";
import { NameField, PhoneField } from "~/ui/contact-fields";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Segments } from "~/ui/segments";
import { useUpdateButton } from "~/ui/use-update-button";
import { MixedText } from "~/ui/venue-text";
import { type AddressKind, addressFieldName } from "./address-names";
import type { OrderFormView } from "./checkout.server";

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
      initial={control("addressType").defaultValue || "house"}
    >
      {fields}
    </Segments>
  ) : (
    fields
  );
}

/**
 * The customer's own address and a gift's share the fields, and each has its own contents. Without
 * JavaScript, CSS puts a button in their place while they hold the wrong one, and the server swaps them.
 */
export function DeliveryFields({
  view,
  form,
  place,
  control,
}: Props & { view: OrderFormView }): ReactElement {
  const t = useTranslate();
  const box = useRef<HTMLInputElement>(null);
  const served = control("isGift").defaultValue ? "gift" : "own";
  const [chosen, setChosen] = useState<AddressKind>();
  const kind = chosen ?? served;
  const readBox = (): void => setChosen(box.current?.checked ? "gift" : "own");
  // Also for a box that was ticked before the page was hydrated.
  useEffect(readBox, []);
  const swap = useUpdateButton(
    t(kind === "own" ? "checkout.enterGiftAddress" : "checkout.enterOwnAddress"),
    "address",
  );
  const addressControl: ControlOf = (name) =>
    kind === served
      ? control(name)
      : { ...control(name), defaultValue: view.addresses[kind][name], error: undefined };
  return (
    <div className="gift option">
      {view.takesGifts && <GiftFields control={control} box={box} onChange={readBox} />}
      <fieldset id="address" data-holds={kind}>
        <legend>{t("address.title")}</legend>
        <input type="hidden" name="addressFor" value={kind} />
        <input type="hidden" name="seenAddress" value={control("seenAddress").defaultValue ?? ""} />
        <div className="place">
          <MapPin />
          <p>
            <strong>
              <MixedText>{place.name}</MixedText>
            </strong>{" "}
            <span className="hint">{place.terms}</span>
          </p>
          <button type="submit" className="text-button" name="intent" value="change-area">
            {t("address.change")}
          </button>
        </div>
        {view.takesGifts && <div className="address-swap">{swap.button}</div>}
        <div className="held-address">
          <AddressInputs key={kind} form={form} control={addressControl} />
          {!view.isGuest && kind === "own" && (
            <Checkbox
              name="saveAddress"
              defaultChecked={Boolean(control("saveAddress").defaultValue)}
            >
              {t("checkout.saveAddress")}
            </Checkbox>
          )}
        </div>
      </fieldset>
    </div>
  );
}

function GiftFields({
  control,
  box,
  onChange,
}: {
  control: ControlOf;
  box: RefObject<HTMLInputElement>;
  onChange(): void;
}): ReactElement {
  const t = useTranslate();
  return (
    <>
      <input
        ref={box}
        id={control("isGift").id}
        type="checkbox"
        name="isGift"
        defaultChecked={Boolean(control("isGift").defaultValue)}
        onChange={onChange}
      />
      <label htmlFor={control("isGift").id}>{t("checkout.isGift")}</label>
      <div className="stack">
        <p className="hint">{t("checkout.giftBelow")}</p>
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
    </>
  );
}
