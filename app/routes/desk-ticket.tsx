import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DeskError } from "~/features/desk/desk-error";
import { loadTicket } from "~/features/desk/ticket.server";
import { TicketScreen } from "~/features/desk/ticket-screen";

export const loader = loadTicket;
export const ErrorBoundary = DeskError;

export default function DeskTicketRoute(): ReactElement {
  return <TicketScreen view={useLoaderData<typeof loader>()} />;
}
