// Writes the pictures and fonts in static/ from their npm packages, with their licence notices.
// Each pictures/NAME.json maps the files of static/images/NAME/ to Fluent Emoji.

import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import subsetFont from "subset-font";

const readJson = async (path) => JSON.parse(await readFile(path, "utf8"));
const range = (from, to) => String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, step) => from + step));

const FONTS = [
  ["cormorant-garamond", 600],
  ["fraunces", 600],
  ["outfit", 600],
  ["source-sans-3", 400],
  ["source-sans-3", 600],
];
const PARTS = [
  { name: "latin", source: "latin", letters: `${range(0x20, 0x7e)}${range(0xa0, 0xff)}Œœ–—‘’‚“”„•…€−` },
  { name: "macrons", source: "latin-ext", letters: "ĀāĒēĪīŌōŪū" },
];

const emoji = await readJson("node_modules/@iconify-json/fluent-emoji-flat/icons.json");
for (const list of await readdir("scripts/art/pictures")) {
  const folder = `static/images/${basename(list, ".json")}`;
  await mkdir(folder, { recursive: true });
  for (const [file, name] of Object.entries(await readJson(`scripts/art/pictures/${list}`))) {
    if (!emoji.icons[name]) throw new Error(`${list}: Fluent Emoji has no picture called ${name}`);
    const { body, width = emoji.width, height = emoji.height } = emoji.icons[name];
    const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    await writeFile(`${folder}/${file}.svg`, `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>\n`);
  }
}

for (const [family, weight] of FONTS) {
  const from = `node_modules/@fontsource/${family}`;
  await copyFile(`${from}/LICENSE`, `static/licences/${family}.txt`);
  for (const { name, source, letters } of PARTS) {
    const whole = await readFile(`${from}/files/${family}-${source}-${weight}-normal.woff2`);
    await writeFile(
      `static/fonts/${family}-${weight}-${name}.woff2`,
      await subsetFont(whole, letters, { targetFormat: "woff2" }),
    );
  }
}

// Shadow Treasure writes only `energy: N` in this.
const dejaVu = "node_modules/dejavu-fonts-ttf";
await copyFile(`${dejaVu}/LICENSE`, "static/licences/dejavu-sans.txt");
await writeFile(
  "static/fonts/dejavu-sans-700-energy.woff2",
  await subsetFont(await readFile(`${dejaVu}/ttf/DejaVuSans-Bold.ttf`), "energy: -0123456789", {
    targetFormat: "woff2",
  }),
);
