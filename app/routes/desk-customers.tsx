import type { ReactElement } from "react";
import { customersAction } from "~/features/desk/customers.server";
import { CustomersScreen } from "~/features/desk/customers-screen";
import { DeskError } from "~/features/desk/desk-error";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange } from "~/kit/screen";

/** It has no data, but a route's messages travel with its loader's. */
export const loader = (): object => ({});
export const shouldRevalidate = revalidateOnChange;
export const action = customersAction;
export const clientAction = keepFormWhenOffline;
export const ErrorBoundary = DeskError;

export default function DeskCustomersRoute(): ReactElement {
  return <CustomersScreen answer={useFormAnswer()} />;
}
