// Exporting, and importing by file, drop and paste.

import { readFile, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, openApp, test } from "./support/fixtures.js";
import {
  chooseFile,
  download,
  listed,
  READY_MADE,
  sheetOf,
  storedDocuments,
  storedTexts,
  toList,
  wipeDevice,
} from "./support/library.js";
import { DIST } from "./support/server.js";
import {
  alertSaying,
  button,
  expectHp,
  fill,
  go,
  onPad,
  readyMade,
  region,
  tap,
} from "./support/sheet.js";

const screen = (page) => region(page, "Import");

/** Ends on the list. */
async function exportFromList(page, name) {
  await toList(page);
  const file = await download(page, `Manage ${name}`, "Export a file");
  await tap(page, "Close");
  return file;
}

/** Ysolde on 9 HP, with the hit in her history. */
async function exportYsolde(page) {
  await readyMade(page, "Ysolde");
  await onPad(page, 5, "Full");
  return (await exportFromList(page, "Ysolde")).text;
}

const WAYS = {
  file: async (page, text) => {
    await go(page, "Import");
    await chooseFile(page, text);
  },
  paste: async (page, text) => {
    await go(page, "Import");
    await fill(page, { "Paste a file's text or a link": text });
  },
  drop: async (page, text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "ysolde.json"));
      return transfer;
    }, text);
    await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  },
};

for (const [way, give] of Object.entries(WAYS)) {
  test(`an import by ${way} is previewed, and then stored with its history`, async ({ page }) => {
    const text = await exportYsolde(page);
    await wipeDevice(page);
    await give(page, text);
    await expect(screen(page).getByRole("listitem")).toContainText(/Ysolde.*9 \/ 14/);
    expect(await storedTexts(page)).toEqual({});
    await tap(page, "Import");
    await expectHp(page, 9);
    await tap(page, "Undo");
    await expectHp(page, 14);
  });
}

for (const name of Object.values(READY_MADE)) {
  test(`${name}'s export is readable, and survives an editor`, async ({ page }) => {
    await readyMade(page, name);
    const [original] = await storedDocuments(page);
    const file = await exportFromList(page, name);
    expect(file.name).toMatch(new RegExp(`^mettle-${name}-\\d{4}-\\d\\d-\\d\\d\\.json$`));
    expect(file.text).toMatch(new RegExp(`^ +"name": "${name}"`, "m"));

    const backwards = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const edited = JSON.stringify(JSON.parse(file.text), backwards, "\t").replaceAll("\n", "\r\n");
    await wipeDevice(page, "./#/import");
    await chooseFile(page, `\uFEFF${edited}`, "character.txt");
    await tap(page, "Import");
    await expect(page.getByRole("heading", { name })).toBeVisible();
    expect((await storedDocuments(page))[0].content).toEqual(original.content);
  });
}

test("a file that cannot be used names its cause, and stores nothing", async ({ page }) => {
  await readyMade(page, "Brannoc");
  const [brannoc] = await storedDocuments(page);
  const negative = structuredClone(brannoc);
  sheetOf(negative).stamina = -5;
  await wipeDevice(page, "./#/import");

  for (const [contents, cause] of [
    ["{}", /no version/],
    ["", /empty/],
    ["[]", /neither a Mettle file nor a link/],
    [await readFile(join(DIST, "icons/icon-192.png")), /not UTF-8 text/],
    [JSON.stringify({ ...brannoc, version: 4 }), /newer Mettle/],
    [JSON.stringify(negative), /stamina/i],
    [JSON.stringify(brannoc).slice(0, 900), /cut short/],
    [200_000_001, /over 200 MB/],
  ]) {
    const path = test.info().outputPath("character.json");
    const isSize = typeof contents === "number";
    await writeFile(path, isSize ? "" : contents);
    if (isSize) await truncate(path, contents);
    await page.getByLabel("Choose a file").setInputFiles(path);
    await expect(alertSaying(page, cause)).toContainText("Nothing was imported");
    await expect(button(page, "Import")).toBeHidden();
  }
  expect(await storedTexts(page)).toEqual({});
});

test("one bad entry in a backup is reported, and the others load", async ({ page }) => {
  const file = JSON.parse(await exportYsolde(page));
  file.documents.push({ version: 7 });
  await wipeDevice(page, "./#/import");
  await chooseFile(page, JSON.stringify(file));
  await expect(screen(page)).toContainText(/Left out\. Entry 2.*newer Mettle/);
  await tap(page, "Import");
  await expectHp(page, 9);
});

test.describe("an older copy of someone who is here", () => {
  test.beforeEach(async ({ page }) => {
    const older = await exportYsolde(page);
    await listed(page, "Ysolde").click();
    await onPad(page, 4, "Full");
    await toList(page);
    await WAYS.file(page, older);
  });

  test("shows both, and overwrites nothing unasked", async ({ page }) => {
    const before = await storedTexts(page);
    await expect(screen(page)).toContainText(/Mine, newer.*5 \/ 14.*This copy, older.*9 \/ 14/);
    await expect(button(page, "Import"), "the choice is the import").toBeHidden();
    await tap(page, "Keep mine");
    await expectHp(page, 5);
    expect(await storedTexts(page)).toEqual(before);
  });

  test("can replace mine, as a step that can be undone", async ({ page }) => {
    await tap(page, "Replace mine");
    await expectHp(page, 9);
    await tap(page, "Undo");
    await expectHp(page, 5);
  });

  test("can be kept beside mine", async ({ page }) => {
    await tap(page, "Keep both");
    await expectHp(page, 9);
    await openApp(page, "./#/");
    await expect(listed(page, "Ysolde")).toHaveCount(2);
    await expect(listed(page, "Ysolde (copy)")).toContainText("9 / 14");
  });
});

test("bad entries that are too many to list are counted", async ({ page }) => {
  const file = JSON.parse(await exportYsolde(page));
  file.documents.push(...Array(23).fill({ version: 7 }));
  await wipeDevice(page, "./#/import");
  await chooseFile(page, JSON.stringify(file));
  await expect(screen(page)).toContainText(/Entry 21.*Left out: 3 more\./);
});
