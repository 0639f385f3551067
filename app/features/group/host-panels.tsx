import { Form, Link } from "@remix-run/react";
import { Lock, LockOpen, Settings2 } from "lucide-react";
import type { ReactElement } from "react";
import { SubmitButton } from "~/kit/form-parts";
import { TotalsTable } from "~/kit/totals-table";
import type { ControlOf } from "~/kit/use-controls";
import { NameField } from "~/ui/contact-fields";
import { Field, SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import type { RefusedEdit } from "../cart/action.server";
import { useCart } from "../cart/use-cart";
import { CouponForm } from "../cart-page/coupon-form";
import type { HostView } from "./open-group.server";

/** The invitation and the list of people name the host. */
export function HostName({ control }: { control: ControlOf }): ReactElement {
  const t = useTranslate();
  return (
    <Form method="post" className="panel" noValidate replace>
      <NameField {...control("name")} label={t("group.yourName")} hint={t("invitation.nameHint")} />
      <SubmitButton intent="name-host" className="button button-soft">
        {t("group.save")}
      </SubmitButton>
    </Form>
  );
}

export function HostSettings({
  host,
  control,
  hasProblem,
}: {
  host: HostView;
  control: ControlOf;
  hasProblem: boolean;
}): ReactElement {
  const t = useTranslate();
  return (
    <details className="panel party-panel" open={hasProblem} suppressHydrationWarning>
      <summary>
        <Settings2 /> {t("group.settings")}
      </summary>
      <Form key={JSON.stringify(host.settings)} method="post" className="stack" noValidate replace>
        {host.settings.name && <NameField {...control("name")} label={t("group.yourName")} />}
        <Field
          {...control("limit")}
          label={t("group.limit")}
          inputMode="decimal"
          autoComplete="off"
          dir="ltr"
        />
        <SelectField
          {...control("closesAt")}
          label={t("group.closingTime")}
          prompt={t("group.noClosingTime")}
          options={host.closingTimes}
        />
        {host.ways.length > 1 && (
          <SelectField {...control("way")} label={t("menu.orderType")} options={host.ways} />
        )}
        <SubmitButton intent="save-group" className="button button-soft">
          {t("group.save")}
        </SubmitButton>
      </Form>
    </details>
  );
}

export function HostTotal({
  host,
  isShut,
  refusedCoupon,
}: {
  host: HostView;
  isShut: boolean;
  refusedCoupon: RefusedEdit | undefined;
}): ReactElement {
  const t = useTranslate();
  const { totals, next, obstacle } = host;
  return (
    <>
      <CouponForm refused={refusedCoupon} />
      <TotalsTable totals={totals} isProvisional={useCart().isSaving} />
      <Form method="post" className="stack" replace preventScrollReset>
        <SubmitButton
          intent={isShut ? "unlock-group" : "lock-group"}
          className="button button-soft"
        >
          {isShut ? <LockOpen /> : <Lock />} {t(isShut ? "group.unlock" : "group.lock")}
        </SubmitButton>
      </Form>
      {next ? (
        <div className="action-bar">
          <Link className="button button-split" to={next.href}>
            <span>{next.label}</span> <bdi>{totals.total}</bdi>
          </Link>
        </div>
      ) : (
        <Notice>{obstacle}</Notice>
      )}
    </>
  );
}
