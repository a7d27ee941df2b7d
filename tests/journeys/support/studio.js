// The steps that the studio's journeys share.

import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { downloaded } from "./fixtures.js";
import { button } from "./locators.js";
import { PASSPHRASE } from "./service.js";

export const SECTIONS = [
  "Start",
  "Details",
  "Look",
  "Pages",
  "Hours",
  "Rules",
  "Questions",
  "Floor",
  "Menu",
  "Mail",
  "Languages",
  "Preview",
  "Publish",
];

export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const preview = (page) => page.frameLocator(".preview iframe");
export const piece = (page, number) => button(page, new RegExp(`^Table ${number},`));

export const open = (page, section) =>
  page
    .getByRole("navigation", { name: "Studio" })
    .getByRole("link", { name: new RegExp(`^${section}`) })
    .click();

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function signInToStudio(page, url, section = "details") {
  await page.goto(`${url}#/owner/${section}`);
  await page.getByLabel("Passphrase").fill(PASSPHRASE);
  await button(page, "Sign in").click();
  await page.getByRole("navigation", { name: "Studio" }).waitFor();
}

/** The text of one of the draft's two files. */
export async function draftFile(page, name) {
  await open(page, "Publish");
  return (await downloaded(page, () => button(page, `Download ${name}`).click())).text;
}

/** Presses a button that downloads a zip, and unpacks that into a folder: a new one, unless it is given. */
export async function unpacked(page, words, folder = mkdtempSync(join(tmpdir(), "hoa-hari-"))) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 90_000 }),
    button(page, words).click(),
  ]);
  execFileSync("unzip", ["-qo", await download.path(), "-d", folder]);
  return folder;
}

/** A drawing far larger than any page needs, with a script in it. */
export const PICTURE = {
  name: "picture.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="4000" height="3000"><script>alert(1)</script>
     <circle cx="2000" cy="1500" r="1400" fill="#e8a33d"/></svg>`,
  ),
};
