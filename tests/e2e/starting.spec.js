// Wherever it is served and whatever opens it, the app starts or says why not.

import { join } from "node:path";
import { appStarted, expect, test } from "./support/fixtures.js";
import { DIST } from "./support/server.js";

/** Serves the page at its folder's address with no slash, as some hosts do. */
async function serveWithNoSlash(page, site) {
  const address = site.url.slice(0, -1);
  await page.route(address, (route) => route.fulfill({ path: join(DIST, "index.html") }));
  return address;
}

test("the app starts at an address with no slash, and keeps the route", async ({
  page,
  site,
  errors,
}) => {
  errors.allow(/404|MIME type|Manifest/);
  await page.goto(`${await serveWithNoSlash(page, site)}#/new`);
  await expect(page.getByRole("heading", { name: "New character" })).toBeVisible();
  await appStarted(page);
});

test("where the host takes the slash away again, it says what is wrong", async ({
  page,
  site,
  errors,
}) => {
  errors.allow(/404|MIME type|Manifest/);
  site.stripSlash();
  await page.goto(site.url.slice(0, -1));
  await expect(page.getByText("should end in a slash")).toBeVisible();
});

test("a browser that cannot read the script is told which ones can", async ({ page, errors }) => {
  errors.allow(/SyntaxError|Unexpected/);
  await page.route("**/mettle-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "a ?!= b" }),
  );
  await page.goto("./");
  await expect(page.getByText("needs Safari 16.4, Firefox 115, Chrome 111")).toBeVisible();
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener("hashchange", done);
        location.hash = "#/nowhere";
      }),
  );
  await expect(page.getByText("needs Safari 16.4")).toBeVisible();
});
