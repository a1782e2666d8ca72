// A link that holds the character, and its QR code.

import jsQR from "jsqr";
import { expect, openApp, test } from "./support/fixtures.js";
import {
  READY_MADE,
  download,
  sheetOf,
  storedDocuments,
  storedTexts,
  toList,
  wipeDevice,
} from "./support/library.js";
import {
  alertSaying,
  button,
  dialog,
  expectHp,
  field,
  fill,
  readyMade,
  region,
  tap,
} from "./support/sheet.js";

async function share(page, name) {
  await readyMade(page, name);
  await toList(page);
  await tap(page, `Manage ${name}`, "Share a link");
  await expect(field(page, "Link")).toHaveValue(/#\/share\//);
  return field(page, "Link").inputValue();
}

/** Reads the code from the screen's own pixels, as a camera would. */
async function scan(page) {
  const png = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: new Uint8Array(canvas.getImageData(0, 0, width, height).data), width, height };
  }, png.toString("base64"));
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}

// A phone's screen, in the theme that is harder to scan.
test.use({ deviceScaleFactor: 3, colorScheme: "dark" });

for (const name of Object.values(READY_MADE)) {
  test(`${name}'s link fits a chat message, and is previewed before it is stored`, async ({
    page,
    site,
  }) => {
    const link = await share(page, name);
    const [original] = await storedDocuments(page);
    expect(link.length).toBeLessThan(2000);
    expect(link.startsWith(`${site.url}#`)).toBe(true);

    await wipeDevice(page, link);
    await expect(region(page, "A shared character")).toContainText(name);
    expect(await storedTexts(page)).toEqual({});
    await tap(page, "Import");
    await expect(page.getByRole("heading", { name })).toBeVisible();
    Object.assign(sheetOf(original).profile, { journal: [], notes: "", background: "" });
    expect((await storedDocuments(page))[0].content).toEqual(original.content);
  });

  test(`${name}'s QR code scans as the link`, async ({ page }) => {
    const link = await share(page, name);
    expect(await scan(page)).toBe(link);
  });
}

test("the journal and notes leave only when the sender puts them in", async ({ page }) => {
  const plain = await share(page, "Brannoc");
  await expect(dialog(page)).toContainText("without their journal, notes");
  await fill(page, { "Include the journal and notes": true });
  await expect(field(page, "Link")).not.toHaveValue(plain);
  const whole = await field(page, "Link").inputValue();
  await tap(page, "Close", "Manage Brannoc");
  expect((await download(page, "Export for others")).text).not.toContain("ferryman");
  await expect(button(page, /^Export a file/)).toContainText("with the journal, notes and log");

  const [original] = await storedDocuments(page);
  await wipeDevice(page, whole);
  await tap(page, "Import");
  await expect(page.getByRole("heading", { name: "Brannoc" })).toBeVisible();
  expect((await storedDocuments(page))[0].content).toEqual(original.content);
});

test("a copied link can be pasted into Import", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await share(page, "Ysolde");
  await tap(page, "Copy the link");
  await expect(alertSaying(page, "The link is copied")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await wipeDevice(page, "./#/import");
  await fill(page, { "Paste a file's text or a link": `Here she is: ${copied} See you!` });
  await tap(page, "Import");
  await expectHp(page, 14);
});

test("a link that was cut short says so, and stores nothing", async ({ page }) => {
  const link = await share(page, "Ysolde");
  await wipeDevice(page);
  for (const length of [link.length - 3, link.length >> 1, link.indexOf("/share/") + 7]) {
    await openApp(page, link.slice(0, length));
    await expect(alertSaying(page, "This link is incomplete")).toBeVisible();
    await expect(button(page, "Import")).toBeHidden();
    await toList(page);
  }
  expect(await storedTexts(page)).toEqual({});
});
