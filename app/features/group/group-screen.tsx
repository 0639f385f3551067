import { Form, Link, useRevalidator } from "@remix-run/react";
import { Check, Plus, Trash2 } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { type FormAnswer, problemsIn } from "~/kit/form-answer";
import { Confirm, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { ScreenStyles } from "~/ui/screen-styles";
import type { RefusedEdit } from "../cart/action.server";
import { CartLines } from "../cart/cart-lines";
import { CartNotices } from "../cart/cart-notices";
import { useCart } from "../cart/use-cart";
import { InvitationPanel, RemoveMember } from "../invitation/invitation";
import css from "../invitation/party.css?inline";
import { RefreshLink, useLiveStatus } from "../order/live-status";
import { useVenue } from "../page/use-shell";
import { PlanBar } from "../plan/plan-bar";
import { HostName, HostSettings, HostTotal } from "./host-panels";
import type { OpenGroupView } from "./open-group.server";
import { PersonHead, PersonLines } from "./person";

interface Props {
  readonly view: OpenGroupView;
  readonly refused: RefusedEdit | undefined;
  readonly answer: FormAnswer | undefined;
}

interface PersonProps {
  readonly person: OpenGroupView["people"][number];
  readonly isShut: boolean;
}

export function GroupScreen({ view, refused, answer }: Props): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const { host, people, isShut } = view;
  const control = useControls(answer, host?.settings);
  useLiveStatus(view.mark, paths.group);
  useCartInStep(view.ownRevision);
  const isAboutCoupon = new URLSearchParams(refused?.typed).has("coupon");
  return (
    <div className="page page-split">
      <ScreenStyles css={css} />
      <div className="page-head">
        <h1>{t("group.title")}</h1>
        <p className="quiet" aria-live="polite">
          {view.summary}
        </p>
        <ErrorSummary problems={problemsIn(answer, control)} attempt={answer} />
        {refused && !isAboutCoupon && <Notice tone="problem">{refused.message}</Notice>}
        {view.news && <Notice tone="problem">{view.news}</Notice>}
        {view.terms.length > 0 && <Notice>{view.terms.join(" ")}</Notice>}
        <CartNotices leftOut={view.leftOut} />
        <PlanBar links={host?.planLinks ?? []} />
      </div>
      <div className="stack">
        {host && !host.settings.name && <HostName control={control} />}
        {host && (
          <InvitationPanel
            view={host.invitation}
            title={t("group.invite")}
            text={t("group.inviteText")}
            isOpen
            isHost
          />
        )}
        {people.map((person) =>
          person.isSelf && (host || !isShut) ? (
            <OwnLines key={person.id} person={person} isShut={isShut} />
          ) : (
            <OthersLines
              key={person.id}
              person={person}
              isShut={isShut}
              canRemove={host !== undefined}
            />
          ),
        )}
        {host && (
          <HostSettings
            host={host}
            control={control}
            hasProblem={answer?.fields?.includes("limit") === true}
          />
        )}
      </div>
      <div className="side-panel">
        {host ? (
          <HostTotal
            host={host}
            isShut={isShut}
            refusedCoupon={isAboutCoupon ? refused : undefined}
          />
        ) : (
          <GuestTotal hint={view.guestHint} isDone={people[0]?.isDone === true} isShut={isShut} />
        )}
      </div>
      <Form method="post" className="party-foot party-aside">
        <RefreshLink href={paths.group} />
        <Confirm
          label={t(host ? "group.end" : "group.leave")}
          intent="leave-group"
          action={t(host ? "group.end" : "group.leave")}
        >
          {t(host ? "group.endText" : "group.leaveText")}
        </Confirm>
      </Form>
    </div>
  );
}

/** The member's own lines come with the cart, and all else with the page. Whichever is behind catches up. */
function useCartInStep(ownRevision: number): void {
  const { revision, editsPath } = useCart();
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (revision > ownRevision) revalidate();
    if (revision < ownRevision) window.cartQueue?.push({ editsPath, fields: "intent=refresh" });
  }, [revision, ownRevision, editsPath]);
}

function Marks({ person, isShut }: PersonProps): ReactElement {
  const t = useTranslate();
  return (
    <>
      {!person.isHost && (person.isDone || !isShut) && (
        <span className={person.isDone ? "pill" : "pill pill-quiet"}>
          {t(person.isDone ? "group.done" : "group.choosing")}
        </span>
      )}
      {person.isOverLimit && <span className="field-error">{t("group.isOverLimit")}</span>}
    </>
  );
}

function OwnLines({ person, isShut }: PersonProps): ReactElement {
  const t = useTranslate();
  const { lines, subtotal, format } = useCart();
  return (
    <section className="panel">
      <PersonHead person={person} amount={format(subtotal)}>
        <Marks person={person} isShut={isShut} />
      </PersonHead>
      {lines.length > 0 ? <CartLines /> : <PersonLines lines={[]} />}
      <Link className="text-button" to={useVenue().paths.menu}>
        <Plus />
        {t(lines.length > 0 ? "cart.addMore" : "common.browseMenu")}
      </Link>
    </section>
  );
}

function OthersLines({
  person,
  isShut,
  canRemove,
}: PersonProps & { canRemove: boolean }): ReactElement {
  const t = useTranslate();
  const { id, name } = person;
  return (
    <section className="panel">
      <PersonHead person={person}>
        <Marks person={person} isShut={isShut} />
      </PersonHead>
      <PersonLines
        lines={person.lines}
        after={(line) =>
          canRemove && (
            <Form method="post" replace preventScrollReset>
              <input type="hidden" name="member" value={id} />
              <input type="hidden" name="line" value={line.key} />
              <button
                type="submit"
                className="icon-button"
                name="intent"
                value="remove-line"
                aria-label={t("group.removeLine", { item: line.name, name })}
              >
                <Trash2 />
              </button>
            </Form>
          )
        }
      />
      {canRemove && <RemoveMember id={id} name={name} text={t("group.removeText")} />}
    </section>
  );
}

function GuestTotal({
  hint,
  isDone,
  isShut,
}: {
  hint: string;
  isDone: boolean;
  isShut: boolean;
}): ReactElement {
  const t = useTranslate();
  const { subtotal, format } = useCart();
  return (
    <>
      <p className="party-owed">
        {t("group.yourItems")} <bdi>{format(subtotal)}</bdi>
      </p>
      <p className="hint centred">{hint}</p>
      {!isShut && (
        <Form method="post" className="action-bar stack" replace preventScrollReset>
          <SubmitButton
            intent={isDone ? "resume" : "finish"}
            className={isDone ? "button button-soft" : "button"}
          >
            {!isDone && <Check />} {t(isDone ? "group.resume" : "group.finish")}
          </SubmitButton>
        </Form>
      )}
    </>
  );
}
