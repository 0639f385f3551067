import type { ReactElement } from "react";
import { customersAction } from "~/features/desk/customers.server";
import { CustomersScreen } from "~/features/desk/customers-screen";
import { DeskError } from "~/features/desk/desk-error";
import { keepFormWhenOffline } from "~/features/forms/lost-form";
import { useFormAnswer } from "~/features/forms/use-answer";
import { revalidateOnChange } from "~/features/shell/screen";

/** It has no data, but a route's messages travel with its loader's. */
export const loader = (): object => ({});
export const shouldRevalidate = revalidateOnChange;
export const action = customersAction;
export const clientAction = keepFormWhenOffline;
export const ErrorBoundary = DeskError;

export default function DeskCustomersRoute(): ReactElement {
  return <CustomersScreen answer={useFormAnswer()} />;
}
