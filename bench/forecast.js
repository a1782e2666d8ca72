// The forecast: how many fights a second it plays, and how soon it has figures to show.

import { inFreshTab, ms, percentile, SLOW_CPU, visit } from "./lab.js";
import { storeCopies } from "./scenes.js";

/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */

/** The browser optimises the wasm over the first several forecasts, so those are timed apart. */
const WARMING_RUNS = 7;
const RUNS = 7;

/** Foes who are a match for four of the ready-made character, since an even fight is a long one. */
const FIGHTS = [
  {
    game: "Unbound Tales",
    hero: "Brannoc",
    foes: ["Hill ogre", "Hill ogre", "Road robber", "Road robber"],
  },
  {
    game: "Death Clock",
    hero: "Ysolde",
    foes: ["Bridge troll", "Gate guard", "Gate guard", "Ash cultist"],
  },
];

/**
 * Sets an encounter with so many on each side.
 * @param {Page} page
 * @param {string} url
 * @param {(typeof FIGHTS)[number]} fight
 * @param {number} aSide
 */
async function openEncounter(page, url, { game, hero, foes }, aSide) {
  await visit(page, url);
  await page.getByRole("button", { name: `Try ${hero}` }).click();
  await page.getByRole("region", { name: "Pad" }).waitFor();
  await storeCopies(page, aSide + 1, hero);
  await page.evaluate(() => player.go("#/"));
  await page.evaluate((game) => player.press("^New encounter", `^${game}`), game);
  await page.getByRole("region", { name: "Combatants" }).waitFor();
  await page.evaluate(
    async ({ foes, aSide }) => {
      await player.press("^Add to the party");
      for (let n = 0; n < aSide; n++) await player.press("^Copy");
      await player.press("^Done", "^Add foes");
      for (let n = 0; n < aSide; n++) await player.press(`^${foes[n % foes.length]}`);
      await player.press("^Done");
    },
    { foes, aSide },
  );
}

/**
 * Opens the forecast, waits for its first figures or for its last, and closes it.
 *
 * The time to the first runs from the tap. The fights and the time to the last run from the first.
 * @param {Page} page
 * @param {"first" | "last"} until
 */
function watch(page, until) {
  return page.evaluate(async (until) => {
    const tapped = performance.now();
    await player.press("^Forecast");
    const card = /** @type {Element} */ (document.querySelector("section[aria-label=Forecast]"));
    const fights = () =>
      Number(card.textContent.match(/([\d,]+) fights? from/)?.[1].replace(",", ""));
    const change = () =>
      new Promise((changed) => {
        const everything = { attributes: true, childList: true, subtree: true };
        new MutationObserver((_, observer) => changed(observer.disconnect())).observe(
          card,
          everything,
        );
      });
    while (!fights()) await change();
    const first = { at: performance.now(), fights: fights() };
    if (until === "first") await new Promise(requestAnimationFrame);
    else while (card.ariaBusy === "true") await change();
    const result = {
      time: performance.now() - (until === "first" ? tapped : first.at),
      fights: fights() - first.fights,
      rounds: card.textContent.match(/usually \d+( to \d+)?/)?.[0],
    };
    await player.press("^Close");
    return result;
  }, until);
}

/** @param {{ fights: number, time: number }[]} runs */
function perSecond(runs) {
  const rates = runs.map(({ fights, time }) => (fights * 1000) / time);
  return Math.round(percentile(rates, 50)).toLocaleString("en");
}

/** @type {typeof import("./load.js").load} */
export async function forecast(browser, url) {
  /** @type {Row[]} */
  const rows = [];
  for (const fight of FIGHTS) {
    for (const aSide of [4, 30]) {
      await inFreshTab(browser, async (page, devtools) => {
        await openEncounter(page, url, fight, aSide);
        const what = `${fight.game}, ${aSide} against ${aSide}`;
        await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
        const { time } = await watch(page, "first");
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
        rows.push([`The forecast's first figures: ${what}`, ms(time), "500 ms"]);

        const first = await watch(page, "last");
        rows.push([`Fights a second, in the first whole forecast: ${what}`, perSecond([first])]);
        if (aSide > 4) return;

        const runs = [];
        for (let n = 1; n < WARMING_RUNS + RUNS; n++) runs.push(await watch(page, "last"));
        const warm = `${perSecond(runs.slice(-RUNS))} (${first.rounds} rounds)`;
        rows.push([`Fights a second, once warm: ${what}`, warm, "2,000, and toward 10,000"]);
      });
    }
  }
  return rows;
}
