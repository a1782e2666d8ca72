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
      pixels.data.map((_, index) =>
        index % 4 === 3 ? 255 : ((state = (state * 48271) % 2147483647) % 2) * 255,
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
  await expect(button(page, "Portrait").locator("img").first()).toBeVisible();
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

/** A PNG of these rectangles, each a colour with its left, top, width and height. */
async function drawing(page, width, height, rectangles) {
  const address = await page.evaluate(
    ([width, height, rectangles]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d");
      for (const [colour, ...box] of rectangles) {
        pen.fillStyle = colour;
        pen.fillRect(...box);
      }
      return canvas.toDataURL();
    },
    [width, height, rectangles],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

/** How much red, from 0 to 255, each pixel across the middle of the stored portrait has. */
async function redAcross(page) {
  await expect(button(page, "Remove the picture")).toBeVisible();
  return page.evaluate(
    async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [...pen.getImageData(0, image.height / 2, image.width, 1).data].filter(
        (_, index) => index % 4 === 0,
      );
    },
    (await look(page)).portrait,
  );
}

test("a tall picture starts at its head, and the player can place the crop", async ({ page }) => {
  await choose(
    page,
    await drawing(page, 200, 800, [
      ["blue", 0, 0, 200, 800],
      ["red", 0, 0, 200, 150],
    ]),
  );
  expect(Math.min(...(await redAcross(page)))).toBeGreaterThan(200);
  await page.getByRole("slider", { name: "Top to bottom" }).fill("1");
  expect(Math.max(...(await redAcross(page)))).toBeLessThan(50);
  await tap(page, "Done", "Undo Portrait");
  expect((await look(page)).portrait).toBeNull();
});

for (const colour of ["white", "black"]) {
  test(`${colour} art on a transparent ground can be seen`, async ({ page }) => {
    await choose(page, await drawing(page, 200, 200, [[colour, 50, 50, 100, 100]]));
    const red = await redAcross(page);
    expect(Math.abs(red[10] - red[red.length / 2])).toBeGreaterThan(180);
  });
}

test("the fine lines of a large picture blend, and leave no stripes", async ({ page }) => {
  const lines = Array.from({ length: 1000 }, (_, n) => ["white", 3 * n, 0, 1, 2999]);
  await choose(page, await drawing(page, 2999, 2999, [["black", 0, 0, 2999, 2999], ...lines]));
  const red = await redAcross(page);
  expect(Math.max(...red) - Math.min(...red)).toBeLessThan(40);
});
