import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { QUESTION_TYPES, STARS } from "~/domain/survey";
import { pageNumberIn } from "~/edge/parameters";
import { instantLabel } from "~/kit/time-labels.server";
import type { Fact } from "~/ui/fact-list";
import { fromDesk, requireBranch, requireDesk } from "./guards.server";

export interface ReviewsView {
  readonly entries: readonly {
    id: number;
    stars: number;
    about: string;
    comment: string;
    facts: readonly Fact[];
  }[];
  readonly page: number;
  readonly hasMore: boolean;
}

export async function loadReviews({ context }: LoaderFunctionArgs): Promise<ReviewsView> {
  const { t } = context;
  const desk = requireDesk(context);
  const page = pageNumberIn(context.pageUrl);
  const { venue } = await requireBranch(context);
  const { feedback, has_more } = await fromDesk(context, desk.feedback(page));
  const entries = feedback.map(({ id, rate, comment, answers, order_number, created_at }) => ({
    id,
    comment,
    stars: rate ?? 0,
    about: [
      instantLabel(context, venue, Date.parse(created_at), "dateAndTime"),
      order_number && t("order.title", { number: order_number }),
    ]
      .filter(Boolean)
      .join(" · "),
    facts: answers.map(({ question, type, answer }) => ({
      label: question,
      value: ["smile", "rate"].includes(QUESTION_TYPES[type - 1] ?? "")
        ? `${answer}/${STARS}`
        : answer,
    })),
  }));
  return { entries, page, hasMore: has_more };
}
