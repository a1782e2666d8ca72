// What is on screen, as narrow, short and notched phones show it, and with large text.

import { expect } from "./fixtures.js";

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const USUAL = { width: 360, height: 640 };
const PHONES = {
  "320 px": { width: 320, height: 568 },
  "200% text": { ...USUAL, text: 32 },
  landscape: { width: 640, height: 360 },
  notch: { width: 390, height: 844, insets: { ...NO_INSETS, top: 47, bottom: 34 } },
  "notch, landscape": {
    width: 844,
    height: 390,
    insets: { top: 0, right: 47, bottom: 21, left: 47 },
  },
};

/** Runs in the page. Lists what scrolls sideways, is too small, or cannot be scrolled to and tapped. */
function layoutErrors(insets) {
  const errors = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const scrolls = (element) =>
    element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowY);
  const boxes = [document.documentElement, root, ...root.querySelectorAll("*")];
  for (const box of boxes.filter(scrolls)) {
    if (box.scrollWidth > box.clientWidth + 1) errors.push(`${box.className} scrolls sideways`);
  }

  // A message covers what is under it until it is dismissed.
  const controls = (root.querySelector(".toast") ?? root).querySelectorAll(
    "a, button, input:not([type=file]), select, textarea, summary",
  );
  for (const control of [...controls].filter((control) => control.checkVisibility())) {
    const name = `"${control.ariaLabel ?? control.textContent}"`;
    control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(left + width / 2, top + height / 2))) {
      errors.push(`${name} cannot be tapped`);
    } else if (
      left < insets.left - 1 ||
      right > innerWidth - insets.right + 1 ||
      top < insets.top - 1 ||
      bottom > innerHeight - insets.bottom + 1
    ) {
      errors.push(`${name} is outside the safe area`);
    }
    // A fact only explains a number, and a finger fills the amount by the keys under it. WCAG's
    // own minimum is enough for those.
    const min = control.matches(".fact, .pad:not(.raised) input") ? 24 : 44;
    if (Math.min(width, height) < min - 0.5) {
      errors.push(`${name} is ${Math.round(width)} x ${Math.round(height)} px`);
    }
    // iOS zooms in on a field with smaller text.
    if (
      control.matches("input, select, textarea") &&
      parseFloat(getComputedStyle(control).fontSize) < 16
    ) {
      errors.push(`${name} has text under 16 px`);
    }
  }
  // A script can scroll a box that a finger cannot.
  for (const box of boxes.filter((box) => box.scrollTop > 0)) {
    if (!scrolls(box)) errors.push(`${box.className} hides controls`);
    box.scrollTop = 0;
  }
  return errors;
}

/** Runs in the page. Lists the buttons and headings whose words cannot be read whole. */
function labelErrors() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const labels = [...root.querySelectorAll("h2, .button .label, :is(.turn, .undo, .tile) .note")];
  return labels
    .filter((label) => label.checkVisibility() && label.clientWidth > 1)
    .flatMap((label) => {
      const text = document.createTreeWalker(label, NodeFilter.SHOW_TEXT).nextNode();
      const broken = [...(text?.data ?? "").matchAll(/\w+/g)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].map((line) => line.top)).size > 1;
      });
      if (broken) return [`"${label.textContent}" breaks inside a word`];

      const cut =
        label.scrollWidth > (label.closest(".button") ?? label.parentElement).clientWidth + 1 ||
        label.scrollWidth > label.clientWidth + 1;
      return cut ? [`"${label.textContent}" is cut off`] : [];
    });
}

/** Runs in the page. Lists the placeholders that are wider than their fields. */
function placeholderErrors() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const pen = document.createElement("canvas").getContext("2d");
  const isCut = (input) => {
    const [box, text] = [getComputedStyle(input), getComputedStyle(input, "::placeholder")];
    pen.font = `${text.fontWeight} ${text.fontSize} ${text.fontFamily}`;
    const room = input.clientWidth - parseFloat(box.paddingLeft) - parseFloat(box.paddingRight);
    return input.checkVisibility() && pen.measureText(input.placeholder).width > room + 1;
  };
  const inputs = [...root.querySelectorAll("input[placeholder]")];
  return inputs.filter(isCut).map((input) => `the placeholder "${input.placeholder}" is cut off`);
}

/**
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<() => Promise<string[]>>} lists what is cut, out of reach or too small on any phone
 */
export async function onEveryPhone(page) {
  const devtools = await page.context().newCDPSession(page);
  async function become({ width, height, text = 16, insets = NO_INSETS }) {
    await page.setViewportSize({ width, height });
    // The browser's own setting, which media queries follow as well as the root font size.
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: text } });
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await expect(page.locator("html")).toHaveCSS("font-size", `${text}px`);
    return insets;
  }
  return async () => {
    // A tap covers its own place for a moment, against a double tap.
    await expect(page.locator(".tap-cover > path[d^=M]")).toHaveCount(0);
    const found = [];
    for (const [phone, shape] of Object.entries(PHONES)) {
      const here = await page.evaluate(layoutErrors, await become(shape));
      here.push(...(await page.evaluate(labelErrors)));
      here.push(...(await page.evaluate(placeholderErrors)));
      found.push(...here.map((error) => `${phone}: ${error}`));
    }
    await become(USUAL);
    return found;
  };
}
