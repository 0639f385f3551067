import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DeskError } from "~/features/desk/desk-error";
import { loadReviews } from "~/features/desk/reviews.server";
import { ReviewsScreen } from "~/features/desk/reviews-screen";

export const loader = loadReviews;
export const ErrorBoundary = DeskError;

export default function DeskFeedbackRoute(): ReactElement {
  return <ReviewsScreen view={useLoaderData<typeof loader>()} />;
}
