// A portrait from the player's own picture, or an emblem in their colour.

import { writeFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.js";
import { sheetOf, storedDocuments, toList } from "./support/library.js";
import { alertSaying, button, readyMade, reload, tap } from "./support/sheet.js";

const choose = (page, buffer) =>
  page
    .getByLabel("Choose a picture")
    .setInputFiles({ name: "me.png", mimeType: "image/png", buffer });
const look = async (page) => sheetOf((await storedDocuments(page))[0]).profile.look;

/** A wide PNG of noise, which is the hardest kind to make small. */
async function noise(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 192 });
    const pixels = new ImageData(300, 192);
    let state = 1;
    pixels.data.set(
      pixels.data.map((_, place) =>
        place % 4 === 3 ? 255 : ((state = (state * 48271) % 2147483647) % 2) * 255,
      ),
    );
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return canvas.toDataURL();
  });
  return Buffer.from(address.split(",")[1], "base64");
}

test.beforeEach(async ({ page }) => {
  await readyMade(page, "Brannoc");
  await tap(page, "Portrait");
});

test("a picture is cut down, kept, shown everywhere, and can be taken back", async ({ page }) => {
  await choose(page, await noise(page));
  await expect(button(page, "Remove the picture")).toBeVisible();
  expect((await look(page)).portrait.length).toBeLessThanOrEqual(16_000);
  await reload(page);
  await toList(page);
  const size = () =>
    page.locator("img").evaluate((image) => [image.naturalWidth, image.naturalHeight]);
  await expect
    .poll(async () => new Set(await size()).size === 1 && (await size())[0] >= 96)
    .toBe(true);
  await page.goBack();
  await tap(page, "Undo Portrait");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a file that is no picture, or is over 30 MB, gets a message and changes nothing", async ({
  page,
}) => {
  await choose(page, Buffer.from("Dear diary"));
  await expect(alertSaying(page, "not a picture")).toBeVisible();
  const large = test.info().outputPath("large.png");
  await writeFile(large, Buffer.concat([await noise(page)], 30_000_001));
  await page.getByLabel("Choose a picture").setInputFiles(large);
  await expect(alertSaying(page, "over 30 MB")).toBeVisible();
  expect((await look(page)).portrait).toBeNull();
});

test("an emblem takes the colour that is picked", async ({ page }) => {
  await tap(page, "Violet");
  await expect(button(page, "Violet")).toHaveAttribute("aria-pressed", "true");
  expect((await look(page)).colour).toBe("Violet");
});
