// Random play over two tabs, with reloads, must end exactly where the core alone does.

import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { anotherTab, storedDocuments, storedTexts, storeParty } from "./support/library.js";
import {
  DESKTOP,
  addCondition,
  button,
  card,
  due,
  field,
  pad,
  reload,
  starting,
  tap,
} from "./support/sheet.js";

const SEED = Number(process.env.METTLE_SEED ?? 2026);
const STEPS = Number(process.env.METTLE_STEPS ?? 250);
const TARGET = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target");
const REPLAY = join(TARGET, "debug/examples/replay");

const CAST = {
  Brannoc: { game: "Unbound Tales", maxHit: 25, types: ["Blunt", "Slashing", "Heat"] },
  Ysolde: { game: "Death Clock", maxHit: 9, types: ["Piercing", "Slashing", "Fire"] },
};

/** Park and Miller's generator. */
function seeded(state) {
  const roll = (sides) => 1 + ((state = (state * 48271) % 2147483647) % sides);
  return { roll, pick: (list) => list[roll(list.length) - 1] };
}

/** Each plays one step on the screen, and gives it back as `support/replay.rs` reads it. */
function moves(page, { game, maxHit, types }, { roll, pick }) {
  const press = (label, step) => async () => {
    await button(page, starting(label)).click();
    return step;
  };
  return {
    start: press("Start turn", "StartTurn"),
    end: press("End turn", "EndTurn"),
    revive: press("Revive", "Revive"),
    waive: async () => {
      await tap(page, "Options for this roll", "The GM waives it");
      return "Waive";
    },
    undo: press("Undo", "Undo"),
    async redo() {
      // The button is there only while there is something to redo.
      await page.getByRole("main").press("Control+y");
      return "Redo";
    },
    async hit() {
      const [amount, type] = [roll(maxHit), pick(types)];
      const dice = game === "Unbound Tales" ? roll(3) : 0;
      await field(pad(page), "Amount").fill(`${amount} ${type}`);
      await tap(pad(page), dice ? new RegExp(`^${dice} di`) : "Full");
      return { Hit: { amount, dice, damage_type: type } };
    },
    async heal() {
      const amount = roll(2 * maxHit);
      await field(pad(page), "Amount").fill(String(amount));
      await button(pad(page), "Heal").click();
      if (game === "Unbound Tales") await pad(page).getByRole("switch").uncheck();
      await button(pad(page), /^Heal ./).click();
      return { Heal: amount };
    },
    async gain() {
      const name = pick(["Prone", "Prone", "Burning"]);
      await addCondition(page, name);
      return { Gain: name };
    },
    async faces() {
      const count =
        (await field(due(page), "Your dice").getAttribute("placeholder")).match(/\d+/)?.[0] ?? 1;
      const sides = await button(due(page), /^\d+$/).count();
      const faces = Array.from({ length: Number(count) }, () => roll(sides));
      await field(due(page), "Your dice").fill(faces.join(" "));
      await tap(due(page), "Confirm");
      return { Faces: faces };
    },
    async rename() {
      const name = `Hero ${roll(1_000_000)}`;
      if (await button(page, "Edit Identity").isVisible()) await tap(page, "Edit Identity");
      await field(page, "Name").fill(name);
      await field(page, "Name").blur();
      return { Rename: name };
    },
  };
}

/** The moves that the screen has controls for. Those listed twice come up twice as often. */
async function possible(page) {
  const labels = await page
    .getByRole("button", { name: /^(Revive|Roll for me|(Start|End) turn)/ })
    .allTextContents();
  const text = labels.join();
  const always = ["undo", "redo", "rename"];
  if (text.includes("Revive")) return [...always, "revive", "revive", "revive"];
  if (text.includes("Roll for me")) return [...always, "waive", ...Array(8).fill("faces")];
  const turn = [];
  if (text.includes("Start turn")) turn.push("start", "start");
  if (text.includes("End turn")) turn.push("end");
  return [...always, ...turn, "undo", "hit", "hit", "hit", "hit", "heal", "heal", "gain"];
}

async function openSheet(tab, id) {
  await tab.goto("./#/");
  await expect(tab).toHaveTitle("Mettle");
  await tab.goto(`./#/c/${id}/sheet`);
  await expect(card(tab, "Identity")).toBeVisible();
}

// Here Play and the Name field are both on screen.
test.use({ viewport: DESKTOP });

test(`${STEPS} random steps over two tabs end as they do in the core`, async ({ page }) => {
  test.setTimeout(600_000);
  const dice = seeded(SEED);
  for (const [id, { game }] of Object.entries(CAST)) await storeParty(page, game, [id]);
  const documents = await storedDocuments(page);
  const tabs = [page, await anotherTab(page)];

  const [steps, open] = [[], new Map()];
  while (steps.length < STEPS) {
    const [tab, left] = tabs.reverse();
    // A write reaches the other tab's process a moment later, though long before a player could.
    const written = await storedTexts(left);
    await expect.poll(() => storedTexts(tab)).toEqual(written);
    await tab.bringToFront();
    if (!open.has(tab) || dice.roll(4) === 1) {
      open.set(tab, dice.pick(Object.keys(CAST)));
      await openSheet(tab, open.get(tab));
    }
    if (dice.roll(4) === 1) await reload(tab);

    const play = moves(tab, CAST[open.get(tab)], dice);
    for (let more = dice.roll(12); more > 0 && steps.length < STEPS; more--) {
      steps.push([open.get(tab), await play[dice.pick(await possible(tab))]()]);
    }
  }

  const input = JSON.stringify({ documents, steps });
  await test.info().attach("steps", { body: input });
  // The replay has no clock, and counts the ids that the app draws at random.
  const withoutIds = (content) =>
    JSON.stringify(
      content,
      (key, value) => (["id", "Harm", "Remove"].includes(key) ? 0 : value),
      1,
    );
  const undated = (log) => log.map((line) => ({ ...line, at: undefined, facts: line.facts?.list }));
  const outcome = (documents) =>
    Object.fromEntries(
      documents.map(({ id, content, history }) => [
        id,
        [withoutIds(content), undated(history.log)],
      ]),
    );
  const expected = outcome(JSON.parse(execFileSync(REPLAY, { input })).documents);
  for (const tab of tabs) {
    await expect.poll(async () => outcome(await storedDocuments(tab))).toEqual(expected);
  }
  const kinds = steps.map(([, step]) => (typeof step === "string" ? step : Object.keys(step)[0]));
  expect(new Set(kinds).size, "kinds of step").toBe(Object.keys(moves(page, {}, dice)).length);
});
