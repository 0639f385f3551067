import { describe, expect, test } from "vitest";
import { LANGUAGES } from "~/domain/language";
import { lettersOf } from "~/domain/language-marks";
import { withoutPluralForm } from "~/domain/messages";
import { messagesOf } from "../support/messages";

const english = messagesOf("en");
const PLACEHOLDER = /{{\w+}}/g;
/** Names and signs that any language may keep in Latin letters. */
const KEPT =
  /sufra (desk|owner)|Sufra|CSV|Excel|JPEG|PNG|WebP|HEIC|iPhone|MB|WhatsApp|SMS|KNET|mada|Benefit|Apple Pay|PACI|JavaScript|OpenStreetMap|QR|KB|kg|VAT|[Cc]ookie|name@example\.com/g;

const wordsOf = (text: string) => text.replace(PLACEHOLDER, " ").replace(KEPT, " ");
const placeholders = (text: string) => (text.match(PLACEHOLDER) ?? []).sort();
const isPlural = (key: string) => withoutPluralForm(key) !== key;
const sourceOf = (key: string) => english[isPlural(key) ? `${withoutPluralForm(key)}_other` : key];

describe.each(LANGUAGES)("language %s:", (language) => {
  const plurals = new Intl.PluralRules(language);
  const entries = () => Object.entries(messagesOf(language));
  const keysWhere = (isWrong) =>
    entries()
      .filter(([key, text]) => isWrong(text, key))
      .map(([key]) => key);

  test("has every key and no other, in each of its plural forms", () => {
    const forms = plurals.resolvedOptions().pluralCategories;
    const wanted = new Set(
      Object.keys(english).flatMap((key) =>
        isPlural(key) ? forms.map((form) => `${withoutPluralForm(key)}_${form}`) : key,
      ),
    );
    const own = messagesOf(language);
    expect({
      missing: [...wanted].filter((key) => !own[key]),
      stray: Object.keys(own).filter((key) => !wanted.has(key)),
    }).toEqual({ missing: [], stray: [] });
  });

  test("keeps the placeholders", () => {
    // A form that stands for one number alone may spell it out.
    const counts = Array.from({ length: 200 }, (_, count) => plurals.select(count));
    const maySpellOut = (key: string) =>
      isPlural(key) && counts.filter((form) => key.endsWith(`_${form}`)).length === 1;
    const changed = keysWhere((text, key) => {
      const [own, source] = [text, sourceOf(key) ?? text].map((each) =>
        placeholders(maySpellOut(key) ? each.replace("{{count}}", "") : each).join(),
      );
      return own !== source || /[{}]/.test(text.replace(PLACEHOLDER, ""));
    });
    expect(changed).toEqual([]);
  });

  test("is in its own script", () => {
    const letters = lettersOf(language);
    const isForeign = (letter: string) => !letters.test(letter);
    expect(
      keysWhere((text) => (wordsOf(text).match(/[\p{Lu}\p{Ll}\p{Lo}]/gu) ?? []).some(isForeign)),
    ).toEqual([]);
  });

  if (language !== "en")
    test("is not English", () => {
      const wordCount = (text: string) => wordsOf(text).match(/\p{L}+/gu)?.length ?? 0;
      const same = keysWhere((text, key) => text === sourceOf(key) && wordCount(text) > 0);
      expect(same.filter((key) => wordCount(sourceOf(key)) > 2)).toEqual([]);
      expect(same.length / entries().length, same.join()).toBeLessThan(0.05);
      expect(
        keysWhere((text) =>
          /\b(the|your|please|with)\b.*\b(the|your|and|is)\b/i.test(wordsOf(text)),
        ),
      ).toEqual([]);
    });
});
