import { expect, inject, test } from "vitest";
import { LANGUAGES } from "~/domain/language";
import { countryName, formatInstant } from "~/edge/language/formats.server";
import { apiAt, menuOf } from "../support/api";
import { openChain } from "../support/places";
import { DAY, openBistro } from "../support/reservations";
import { Visitor } from "../support/visitor";

const { origin } = inject("server");

async function languageOf(visitor: Visitor) {
  const { dom } = await visitor.send("/demo/car_pickup");
  const { lang, dir } = dom.querySelector("html").attributes;
  return `${lang} ${dir} ${dom.querySelector("#item-1 h3").text}`;
}

test.each([
  ["ar-KW,en;q=0.8", "ar rtl حمص"],
  ["he,ar;q=0.2,en;q=0.9", "en ltr Hummus"],
  ["ar;q=0", "en ltr Hummus"],
  [";;,q=,*", "en ltr Hummus"],
])("a browser that asks for %s gets %s", async (header, expected) => {
  expect(await languageOf(new Visitor(origin, { "Accept-Language": header }))).toBe(expected);
});

test("?lang= saves a plain cookie, which then beats the browser's languages", async () => {
  const visitor = new Visitor(origin, { "Accept-Language": "en" });
  const { headers } = await visitor.send("/demo/car_pickup?a=1&lang=ar");
  expect(headers.location).toBe(`${origin}/demo/car_pickup?a=1`);
  expect(headers["set-cookie"]).toEqual([
    "i18n_redirected=ar; Max-Age=31536000; Path=/; SameSite=Lax",
  ]);
  expect(await languageOf(visitor)).toBe("ar rtl حمص");
});

test("an unknown language is dropped from the address and not saved", async () => {
  const { headers } = await new Visitor(origin).send("/demo?lang=xx");
  expect([headers.location, headers["set-cookie"]]).toEqual([`${origin}/demo`, undefined]);
});

test("a page carries only its own language, and only the messages that it can show", async () => {
  const { html } = await new Visitor(origin).send("/demo/car_pickup");
  const texts = [
    "View cart",
    "عرض السلة",
    "Place order",
    "Empty the cart",
    "Check the spelling",
    "The venue is closed",
  ];
  expect(texts.filter((text) => html.includes(text))).toEqual(["View cart"]);
});

test("workerd writes days and countries in each of the languages", async () => {
  const venue = await openBistro(apiAt(inject("server")));
  const { id } = await openChain(apiAt(inject("server")));
  for (const language of LANGUAGES) {
    const visitor = new Visitor(origin, { "Accept-Language": language });
    const [reserve, areas] = await Promise.all([
      visitor.send(venue.form),
      visitor.send(`/${id}/delivery/area`),
    ]);
    expect(reserve.dom.querySelector(`option[value="${DAY}"]`).text, language).toBe(
      formatInstant(Date.parse(DAY), "weekdayAndDate", { language, timeZone: "UTC" }),
    );
    expect(areas.html, language).toContain(countryName("SA", language));
  }
});

test.each([
  ["fr", ["en ltr", "en ltr", "ar rtl"]],
  ["fa", ["en ltr", "en ltr", "ar rtl"]],
  ["ar", ["none", "en ltr", "none"]],
  ["en", ["none", "none", "ar rtl"]],
])("on a page in %s, menu text in another language is marked", async (language, marks) => {
  const items = [
    { name: { en: "Tea", ar: "شاي" }, price: 1 },
    { name: "Cake", price: 1 },
    { name: { ar: "كنافة" }, price: 1 },
  ];
  const venue = await apiAt(inject("server")).openVenue(menuOf(items));
  const { dom } = await new Visitor(origin, { "Accept-Language": language }).send(venue.menu);
  const marksOf = ({ attributes: { lang, dir } }) => (lang ? `${lang} ${dir}` : "none");
  expect(dom.querySelectorAll(".cards h3").map(marksOf)).toEqual(marks);
  expect(dom.querySelector(".menu-section h2 [lang]")?.attributes.lang).toBe(
    language === "en" ? undefined : "en",
  );
});
