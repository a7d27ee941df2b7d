// In a language that shares no letter with English, every word that is not a message stands out.

import { readFileSync } from "node:fs";
import { expect, test as base } from "./support/fixtures.js";
import { allRows, inPseudoLanguage, overflowing, textsOf, wordsIn } from "./support/languages.js";
import { onSaturday, saturdayBookings } from "./support/saturday.js";
import { GUEST, TOURS, trattoriaIn } from "./support/tour.js";

const test = base.extend({
  host: [
    async ({}, use) => {
      const book = await trattoriaIn("de-DE", '<language code="fr"/>');
      await use(book);
      await book.close();
    },
    { scope: "worker", timeout: 60_000 },
  ],
});
test.use({ locale: "de-DE" });
test.beforeEach(({ context }) => context.clock.setFixedTime(onSaturday("19:40")));

const xml = ["restaurant", "menu"].map((name) => readFileSync(`examples/trattoria/${name}.xml`, "utf8")).join("");
const names = (options, dates) => dates.map((date) => date.toLocaleDateString("de", options).replace(".", ""));
const days = Array.from({ length: 84 }, (_, n) => new Date(2027, n % 12, 1 + (n % 7)));
/** What is no message: the owner's and the guests' own words, and those from CLDR. Longest first. */
const DATA = [
  ...[...xml.matchAll(/>([^<>]+)<\/|\b(?:name|label|reason|note|tax-name|currency|zone)="(.*?)"/g)].map(
    (found) => found[1] ?? found[2],
  ),
  ...saturdayBookings().flatMap(({ contact }) => [...contact.name.split(" "), contact.notes]),
  ...Object.values(GUEST),
  ...["long", "short"].flatMap((width) => [...names({ weekday: width }, days), ...names({ month: width }, days)]),
  ..."und oder Sept Deutsch English Englisch français Französisch español Spanisch italiano Italienisch".split(" "),
  ...["MET Norway", "Hoa Hari", "Gasthaus zum Beispiel", "cellar", "{reference}", "{amount}", "CC BY 4.0"],
  // The imported file's own headings.
  ...["Date", "Time", "Name", "Guests", "Status"],
  // A link that is explained has its own names.
  ...["area", "sala", "private", "terrace"],
]
  .map((text) => text.trim().replace(/\s+/g, " "))
  .filter((text) => /\p{L}{2}/u.test(text))
  .sort((one, other) => other.length - one.length);
const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
const NOT_WORDS = new RegExp(
  [
    /\S+@\S+|(https?:\/|…)\/\S+|\b[A-Z]+-\d+-\d+|\S+\.(xml|csv|html|json)\b/.source,
    // A name that the floor plan cuts short.
    /\p{Lu}\p{Ll}*…/u.source,
    ...DATA.map((text) => `(?<!\\p{L})${escaped(text)}(?!\\p{L})`),
  ].join("|"),
  "gu",
);

for (const [name, tour] of Object.entries(TOURS)) {
  test(`every word of the ${name}'s screens is a message`, async ({ page, context }) => {
    await context.route("**/*.de.json", async (route) =>
      route.fulfill({ json: inPseudoLanguage(await (await route.fetch()).json()) }),
    );
    // The service words its set-up check itself, in real German.
    const checked = ["ж", null].map((missing) => ({ topic: "ж", missing }));
    await context.route("**/api/v1/*/setup", (route) => route.fulfill({ json: checked }));
    const untranslated = new Set();
    await tour(page, wordsIn(inPseudoLanguage(allRows("de"))), async (screen) => {
      for (const text of await textsOf(page))
        if (/[A-Za-z]{2}/.test(text.replace(NOT_WORDS, ""))) untranslated.add(`${screen}: ${text}`);
    });
    expect([...untranslated]).toEqual([]);
  });

  test(`German fits the ${name}'s screens at 320 px with large text`, async ({ page, context }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    const devTools = await context.newCDPSession(page);
    await devTools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
    const spills = [];
    await tour(page, wordsIn(allRows("de")), async (screen) => {
      spills.push(...(await overflowing(page)).map((text) => `${screen}: ${text}`));
    });
    expect(spills).toEqual([]);
  });
}
