import fc from "fast-check";
import { expect } from "vitest";
import type { Page } from "./visitor";

/** Each venue, branch, language and visitor of a crowd puts such a word in all its texts. */
const MARK = /(?<![\w-])zq(venue\d+|branch\d|visitor\d+|en|ar|fr|ja)(?![\w-])/gi;
const HEADERS = ["content-type", "content-language", "location", "link", "cache-control", "vary"];
/** Banners that the API has yet to give follow the page, which changes its bytes and not its meaning. */
const IS_STREAMED = /\[\\?"P\\?",\d+\]/;
const AT_ONCE = 16;

function essenceOf({ status, headers, html }: Page) {
  const cookies = headers["set-cookie"]?.map((cookie) => cookie.split("=")[0]);
  return {
    status,
    headers: HEADERS.map((name) => headers[name]),
    cookies,
    html: html.replace(/ nonce="[\w-]+"/g, ""),
  };
}

/** What must hold of an answer, whatever any other answer was. */
function expectOwn(people, person, page: Page) {
  const { path, headers, html, dom } = page;
  const where = `${path} for ${person.marks}`;
  const whole = JSON.stringify(headers) + html;
  const marks = new Set(whole.match(MARK)?.map((mark) => mark.toLowerCase()));
  const phones = people.filter(
    ({ phone }) => phone !== person.phone && whole.replaceAll(" ", "").includes(phone.slice(4)),
  );
  expect(
    [...marks, ...phones].filter((mark) => !person.marks.includes(mark)),
    where,
  ).toEqual([]);
  expect(page.status, where).toBeLessThan(400);
  expect(headers["content-language"], where).toBe(person.language);
  expect(headers["cache-control"], where).toMatch(/^private/);
  // A shared page may set only the way to order, which is the same for all who open it.
  const ownCookies = headers["set-cookie"]?.find(
    (cookie) => !cookie.startsWith("sufra_businesses="),
  );
  expect(person.hasState ? headers["cache-status"] : ownCookies, where).toBeUndefined();
  if (path !== person.menu) return;

  const cards = dom.querySelectorAll(".cards > li");
  const teas = cards.filter(({ text }) => text.startsWith("Tea"));
  expect(
    {
      prices: teas.map((tea) => Number(/\d+/.exec(tea.querySelector(".price bdi").text))),
      anchors: teas.filter((tea) => tea.hasAttribute("id")).length,
      strayLinks: cards.filter((card) => !card.querySelector(`a[href^="${path}/"]`)).length,
      isVegan: !cards.some(({ text }) => text.startsWith("Cake")),
      isThemed: html.includes("#205020"),
      isDark: dom.querySelector("#dark-styles").getAttribute("media") === "screen",
      isAtHome: dom.querySelector('a[href="/"]') !== null,
      steppers: html.includes("data-served"),
    },
    where,
  ).toEqual({
    prices: [person.teaPrice, person.teaPrice],
    anchors: 1,
    strayLinks: 0,
    isVegan: person.isVegan,
    isThemed: person.isThemed,
    isDark: person.isDark,
    isAtHome: person.isAtHome,
    steppers: person.hasCart,
  });
}

/** Every visitor's every request, once, in a seeded order, sixteen at a time. */
export async function interleave(people, seed: number) {
  const visits = people.flatMap((person) => person.paths.map((path) => ({ person, path })));
  const [queue] = fc.sample(fc.shuffledSubarray(visits, { minLength: visits.length }), {
    seed,
    numRuns: 1,
  });
  const answers = [];
  const work = async () => {
    for (let visit = queue.pop(); visit; visit = queue.pop()) {
      const page = await visit.person.send(visit.path);
      expectOwn(people, visit.person, page);
      const isKept = "cache-status" in page.headers;
      answers.push({ ...visit, isKept, essence: essenceOf(page) });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return answers;
}

/** Holds a visitor's answers against those of the storefront at `origin`, and counts them. */
export async function expectAsAlone(answers, person, origin?: string) {
  let compared = 0;
  for (const path of person.paths) {
    let alone = await person.send(path, origin);
    if (IS_STREAMED.test(alone.html)) alone = await person.send(path, origin);
    expectOwn([], person, alone);
    for (const { essence } of answers.filter(
      (each) => each.person === person && each.path === path,
    )) {
      if (IS_STREAMED.test(essence.html + alone.html)) continue;
      expect(essence, `${path} for ${person.marks}`).toEqual(essenceOf(alone));
      compared++;
    }
  }
  return compared;
}
