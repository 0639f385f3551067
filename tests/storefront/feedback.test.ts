import { expect, inject, test } from "vitest";
import { apiAt } from "../support/api";
import { customersAt } from "../support/customers";
import { problemsOn } from "../support/ordering";
import { fieldValue, Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
const QUESTIONS = [
  { type: "text", name: "Anything else?" },
  { type: "slider", name: "How likely?" },
  { type: "smile", name: "The food?", required: true },
  { type: "choices", name: "What went well?", options: ["Speed", "Taste", "Price"], several: true },
  { type: "rate", name: "The service?" },
  { type: "phone", name: "Your number" },
  { type: "choices", name: "First visit?", options: ["Yes", "No"] },
];
const ANSWERS = {
  rate: "4",
  comment: "Lovely",
  "answer-1": "=More <b>tea</b>",
  "answer-2": "0",
  "answer-3": "5",
  "answer-4-1": "1",
  "answer-4-3": "3",
  "answer-5": "2",
  "answer-6": "٥٠٠١٢٣٤٥",
  "answer-7": "2",
};

async function open(feedback: object = { questions: QUESTIONS }) {
  const venue = await api.openVenue({ feedback });
  const guest = new Visitor(server.origin);
  const page = await guest.open(`/${venue.id}/Feedback`);
  return {
    venue,
    guest,
    page,
    send: (typed, form = page) => guest.submit(form, "[value=send-feedback]", typed),
    stored: async () => (await api.operate(`feedback?business=${venue.id}`)).body.feedback,
  };
}

test("all six types of question are stored, once however often the form is sent", async () => {
  const { send, stored, guest, page: form } = await open();
  for (const page of await Promise.all([send(ANSWERS), send(ANSWERS)]))
    expect(page.text).toContain("has been sent");
  await send(ANSWERS, await guest.open(form.path));
  const [entry, ...others] = await stored();
  expect([entry.rate, entry.comment, others]).toEqual([4, "Lovely", []]);
  expect(entry.answers.map(({ type, answer }) => [type, answer])).toEqual([
    [1, "=More <b>tea</b>"],
    [2, "0/10"],
    [3, "5"],
    [4, "Speed, Price"],
    [5, "2"],
    [6, "+96550012345"],
    [4, "No"],
  ]);
});

test("a question that was not touched has no answer, the slider included", async () => {
  const { send, stored } = await open();
  await send({ rate: "5", "answer-3": "3" });
  expect((await stored())[0].answers).toEqual([{ question: "The food?", type: 3, answer: "3" }]);
});

test.each([
  ["rate", "", /one to five stars/],
  ["rate", "6", /one to five stars/],
  ["answer-1", "x".repeat(1001), /1000 characters/],
  ["answer-2", "11", /answers shown/],
  ["answer-3", "", /Answer this question/],
  ["answer-5", "2.5", /answers shown/],
  ["answer-6", "12", /phone number/],
  ["answer-7", "9", /answers shown/],
])("a bad %s is refused by its field, and the rest is kept", async (name, value, message) => {
  const { send, stored } = await open();
  const { status, dom } = await send({ ...ANSWERS, [name]: value });
  expect([status, dom.querySelector(`#form-${name}-error`).text, await stored()]).toEqual([
    422,
    expect.stringMatching(message),
    [],
  ]);
  for (const [other, typed] of Object.entries(ANSWERS))
    if (other !== name) expect(fieldValue(dom, other), other).toBe(typed);
});

test("the page follows the venue's settings", async () => {
  const starless = await open({ rating: false, questions: [QUESTIONS[0]] });
  expect([
    starless.page.dom.querySelector("[name=rate]"),
    problemsOn(await starless.send({})),
  ]).toEqual([null, ["Answer at least one question."]]);
  const { id, branchId } = await api.openVenue();
  expect((await starless.guest.open(`/${id}/Feedback`)).path).toBe(`/${id}`);
  expect((await api.call("users/rate", { branch_id: branchId, rate: 5 })).body.code).toBe(
    "feedback_not_offered",
  );
});

test.each([
  [{ rate: 6 }, "invalid_request"],
  [{ rate: 3 }, "answer_refused"],
  [{ rate: 3, answers: [{ question_id: 3, value: "good" }] }, "answer_refused"],
  [
    {
      rate: 3,
      answers: [
        { question_id: 3, value: 1 },
        { question_id: 7, value: [1, 2] },
      ],
    },
    "answer_refused",
  ],
  [
    { rate: 3, answers: [{ question_id: 3, value: 1 }], order: { id: 1, ref: "guess" } },
    "not_found",
  ],
])("the API refuses %j", async (body, code) => {
  const { branchId } = await api.openVenue({ feedback: { questions: QUESTIONS } });
  expect((await api.call("users/rate", { branch_id: branchId, ...body })).body.code).toBe(code);
});

async function deliveredOrder({ venue, guest }) {
  const { id, ref } = await customersAt(server).orderTea(venue);
  const before = await guest.open(`/${venue.id}/order/${id}?ref=${ref}`);
  expect([
    before.text.includes("Rate this order"),
    (await guest.open(`/${venue.id}/Feedback?id=${id}`)).path,
  ]).toEqual([false, before.path]);
  for (const status of [1, 3, 5]) await api.operate(`orders/${id}/status`, { status });
  return guest.open(before.path);
}

test("it is offered after a delivered order, once", async () => {
  const survey = await open({});
  const order = await deliveredOrder(survey);
  const link = order.dom.querySelector("a[href*=Feedback]").getAttribute("href");
  const [first, second] = [await survey.guest.open(link), await survey.guest.open(link)];
  await survey.send({ rate: "5" }, first);
  expect((await survey.send({ rate: "1" }, second)).text).toContain("so this was not sent");
  expect(await survey.stored()).toMatchObject([{ rate: 5, order_number: 1 }]);
  expect((await survey.guest.open(order.path)).text).not.toContain("Rate this order");
});

test("it is not offered after an order where the venue has turned that off", async () => {
  expect((await deliveredOrder(await open({ after_order: false }))).text).not.toContain(
    "Rate this order",
  );
});

test("feedback whose answer was lost is not stored again from a reloaded form, unless the guest insists", async () => {
  const { send, stored, guest, page } = await open({});
  await guest.copy().submit(page, "[value=send-feedback]", { rate: "4", comment: "Lovely" });
  const again = guest.copy();
  await again.submit(await again.open(page.path), "[value=send-feedback]", {
    rate: "4",
    comment: "Lovely",
  });
  const told = await send({ rate: "4", comment: "Lovely tea" }, await guest.open(page.path));
  expect([problemsOn(told), fieldValue(told.dom, "comment"), (await stored()).length]).toEqual([
    [expect.stringContaining("already received your feedback")],
    "Lovely tea",
    1,
  ]);
  await send({}, told);
  expect(await stored()).toHaveLength(2);
});
