import { Form, Link } from "@remix-run/react";
import { MapPin } from "lucide-react";
import { type ReactElement, useState } from "react";
import { LIMITS } from "~/domain/limits";
import type { FormAnswer } from "~/kit/form-answer";
import { DefaultButton, PageHead, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { PhoneField } from "~/ui/contact-fields";
import { EmptyState } from "~/ui/empty-state";
import { Field, SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { useUpdateButton } from "~/ui/use-update-button";
import { AddressInputs } from "../checkout/address-fields";
import { useVenue } from "../page/use-shell";
import type { LocationFormView } from "./location-form.server";
import type { LocationsView } from "./locations.server";

interface Props {
  readonly view: LocationsView;
  readonly answer: FormAnswer | undefined;
}

export function LocationsScreen({ view, answer }: Props): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const { path, rows, form } = view;
  if (form) return <LocationForm key={form.id} view={view} form={form} answer={answer} />;
  const add = (
    <Link className="button" to={`${path}?edit=new`}>
      {t("locations.add")}
    </Link>
  );
  return (
    <div className="page page-narrow">
      <PageHead title={t("locations.title")} back={paths.account} answer={answer} />
      {rows.length === 0 && (
        <EmptyState
          icon={<MapPin />}
          title={t("locations.emptyTitle")}
          text={t("locations.emptyText")}
        >
          {add}
        </EmptyState>
      )}
      {rows.map(({ id, name, text, isDefault }) => (
        <Form key={id} className="panel" method="post" action={path}>
          <input type="hidden" name="location" value={id} />
          <p>
            <strong>{name}</strong>{" "}
            {isDefault && <span className="pill">{t("locations.default")}</span>}{" "}
            <span className="hint">{text}</span>
          </p>
          <div className="actions">
            <Link className="text-button" to={`${path}?edit=${id}`}>
              {t("locations.edit")}
            </Link>
            {!isDefault && (
              <SubmitButton intent="make-default" className="text-button">
                {t("locations.makeDefault")}
              </SubmitButton>
            )}
            <SubmitButton intent="delete-location" className="text-button quiet">
              {t("locations.delete")}
            </SubmitButton>
          </div>
        </Form>
      ))}
      {rows.length > 0 && add}
    </div>
  );
}

function LocationForm({ view, form, answer }: Props & { form: LocationFormView }): ReactElement {
  const t = useTranslate();
  const control = useControls(answer, form.saved);
  const [place, setPlace] = useState(control("place").defaultValue ?? "");
  const update = useUpdateButton(t("locations.showFields"), control("place").id);
  const isAbroad = (value: string): boolean => Number.isNaN(Number(value));
  return (
    <Form className="page page-narrow page-form" method="post" noValidate>
      <DefaultButton intent="save-location" />
      <PageHead
        title={t(form.id ? "locations.editTitle" : "locations.add")}
        back={view.path}
        answer={answer}
        control={control}
      />
      {form.id && <input type="hidden" name="location" value={form.id} />}
      <Field
        {...control("label")}
        label={t("locations.label")}
        hint={t("locations.labelHint")}
        maxLength={LIMITS.locationLabel}
      />
      <div className="slot-fields">
        <SelectField
          {...control("place")}
          label={t("locations.place")}
          prompt={t("locations.choosePlace")}
          options={form.places}
          onChange={(event) => setPlace(event.target.value)}
        />
        {form.places.some(({ value }) => isAbroad(value)) && update.button}
      </div>
      <AddressInputs form={form.forms[isAbroad(place) ? "country" : "area"]} control={control} />
      <PhoneField {...control("phone")} label={t("locations.phone")} />
      <SubmitButton intent="save-location">{t("locations.save")}</SubmitButton>
    </Form>
  );
}
