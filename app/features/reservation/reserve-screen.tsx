import { Form, Link } from "@remix-run/react";
import { CalendarX } from "lucide-react";
import type { ReactElement } from "react";
import { LIMITS } from "~/domain/limits";
import type { FormAnswer } from "~/kit/form-answer";
import { DefaultButton, PageHead, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { EmptyState } from "~/ui/empty-state";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { ScreenStyles } from "~/ui/screen-styles";
import { VenueText } from "~/ui/venue-text";
import { CustomerFields } from "../checkout/customer-fields";
import { useVenue } from "../page/use-shell";
import { BookingFields } from "./booking-fields";
import css from "./reserve.css?inline";
import type { ReserveView } from "./reserve-page.server";

interface Props {
  readonly view: ReserveView;
  readonly answer: FormAnswer | undefined;
}

export function ReserveScreen({ view, answer }: Props): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const control = useControls(answer, view.saved);
  if (view.days.length === 0) {
    return (
      <EmptyState
        heading="h1"
        icon={<CalendarX />}
        title={t("reserve.noDaysTitle")}
        text={t("reserve.noDaysText")}
      >
        <Link className="button" to={paths.home}>
          {t("common.goHome")}
        </Link>
      </EmptyState>
    );
  }
  const isBegun = view.orderAhead === "begun";
  return (
    <Form
      className="page page-narrow checkout-fields"
      method="post"
      action={view.path}
      noValidate
      replace
    >
      <ScreenStyles css={css} />
      <DefaultButton intent={isBegun ? "order-ahead" : "reserve"} />
      <input type="hidden" name="key" value={control("key").defaultValue} />
      <PageHead title={view.heading} answer={answer} control={control}>
        <p className="quiet">
          <VenueText>{view.where}</VenueText>
        </p>
        {view.otherTypes.map(({ name, href }) => (
          <Link key={href} className="text-button" to={href}>
            {name}
          </Link>
        ))}
      </PageHead>
      <BookingFields view={view} control={control} />
      <fieldset>
        <legend>{t("contact.title")}</legend>
        <CustomerFields control={control} passcode={view.passcode} />
        <Field
          {...control("note")}
          label={t("contact.note")}
          multiline
          maxLength={LIMITS.orderNote}
        />
      </fieldset>
      <div className="stack">
        {isBegun && <SubmitButton intent="order-ahead">{t("reserve.backToOrder")}</SubmitButton>}
        <SubmitButton intent="reserve" className={isBegun ? "button button-soft" : "button"}>
          {t(isBegun ? "reserve.reserveOnly" : "reserve.reserve")}
        </SubmitButton>
        {view.orderAhead === "paused" && <Notice>{t("reserve.orderingPaused")}</Notice>}
        {view.orderAhead === "offered" && (
          <SubmitButton intent="order-ahead" className="button button-soft">
            {t("reserve.orderAhead")}
          </SubmitButton>
        )}
      </div>
    </Form>
  );
}
