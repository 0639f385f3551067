import fc from "fast-check";
import { expect, test } from "vitest";
import { lookUpIn } from "~/domain/messages";
import { describeOptions } from "~/domain/option-text";
import { clipped, plainText } from "~/domain/text";
import { keyOf } from "~/v5/venue-file/keys";
import { messageFile } from "../support/messages";

const CLOSERS = {
  ...{ "\u202a": "\u202c", "\u202b": "\u202c", "\u202d": "an override", "\u202e": "an override" },
  ...{ "\u2066": "\u2069", "\u2067": "\u2069", "\u2068": "\u2069" },
};
const SIGNS = [
  ...Object.keys(CLOSERS),
  ..."\u202c\u2069\r\n\u2028\u2029\0\x85a ش1",
  "\ud83d",
  "😀",
];
const texts = fc.string({ unit: fc.constantFrom(...SIGNS), maxLength: 12 });

function closesAllItOpens(line: string) {
  const open = [];
  for (const sign of line) {
    if (CLOSERS[sign]) open.push(CLOSERS[sign]);
    else if ("\u202c\u2069".includes(sign) && open.pop() !== sign) return false;
  }
  return open.length === 0;
}

test("plain text closes every direction that it opens, wherever it is cut, and loses no letter", () => {
  const lettersIn = (text: string) => text.match(/[aش1😀]/gu);
  const property = fc.property(texts, fc.nat(12), (typed, limit) => {
    const text = plainText(typed);
    for (const line of `${text}\n${clipped(text, limit)}`.split("\n"))
      expect(closesAllItOpens(line)).toBe(true);
    expect(text).not.toMatch(/[^\P{Cc}\n]|[\p{Cs}\u2028\u2029]/u);
    expect([plainText(text), lettersIn(text)]).toEqual([text, lettersIn(typed)]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  "اتصل \u2066+965 2222 0000\u2069",
  "\u202a5001 2345\u202c",
  "می\u200cخواهم\u200f 👩\u200d🍳",
])("the marks that %j needs are kept", (text) => expect(plainText(text)).toBe(text));

test.each([
  ["Shot", "Shot, 2 × Milk"],
  ["طحينة", "\u2068طحينة\u2069, \u20682 × Milk\u2069"],
  ["Shot\u200f", "\u2068Shot\u200f\u2069, \u20682 × Milk\u2069"],
])("on a ticket, %j cannot draw the next option's count to itself", (name, text) => {
  const modifiers = [
    { id: 1, name, group: "", quantity: 1 },
    { id: 2, name: "Milk", group: "", quantity: 2 },
  ];
  const line = { size: "", count: 1, modifiers, takenOff: [] };
  expect(describeOptions(lookUpIn(messageFile("en"), "en"), line)).toBe(text);
});

test("an entry is known by its name as it was written, so that it keeps its stored id", () => {
  expect(keyOf({ name: "Tea\t\u202e" }, "en")).toBe("Tea\t\u202e");
});
