// What a player does in one browser window, on top of Selenium.

import { By } from "selenium-webdriver";

const PATIENCE_MS = 20_000;
const POLL_MS = 50;

/** Controls are found by accessible name, as the browser computes it. */
export class Player {
  /** @param {import("selenium-webdriver").WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /**
   * Retries until `attempt` gives something truthy. An error counts as "not yet".
   * @param {string} what names the wait if it times out
   * @param {() => Promise<unknown>} attempt
   */
  until(what, attempt) {
    let cause = "";
    const tried = () => attempt().catch((error) => void (cause = error.message));
    return this.driver.wait(tried, PATIENCE_MS, () => `Waiting for ${what}. ${cause}`, POLL_MS);
  }

  /** @param {string} url */
  async open(url) {
    await this.driver.get(url);
    await this.#appStarted();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.#appStarted();
  }

  /** @param {string} text waited for in the page's visible text */
  sees(text) {
    const isShown = (wanted) => document.body.innerText.includes(wanted);
    return this.until(`the text "${text}"`, () => this.driver.executeScript(isShown, text));
  }

  /** @param {...(string | RegExp)} names */
  async tap(...names) {
    for (const name of names) {
      await this.until(`a tap on "${name}"`, async () => {
        await (await this.#control(name)).click();
        return true;
      });
    }
  }

  /**
   * Clicks a control's place twice, with no pause between.
   * @param {string | RegExp} name
   */
  async tapTwice(name) {
    const control = await this.until(`the control "${name}"`, () => this.#control(name));
    const isFree = (control) => {
      const { left, top, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    };
    await this.until(`"${name}" to take a tap`, () => this.driver.executeScript(isFree, control));
    await this.driver.actions().doubleClick(control).perform();
  }

  /**
   * Replaces the text of a field. Inside a `<label>`, WebKit adds the value to the name.
   * @param {string | RegExp} name
   * @param {string} text
   */
  async fill(name, text) {
    const field = await this.until(`the field "${name}"`, () => this.#control(name));
    // Selected and typed over, because WebDriver's "clear" sends no input event.
    await this.driver.executeScript((field) => (field.focus(), field.select()), field);
    await field.sendKeys(text);
  }

  /** @param {string} path for the page's file input */
  upload(path) {
    return this.driver.findElement(By.css("input[type=file]")).sendKeys(path);
  }

  #appStarted() {
    const hasStarted = () =>
      document.title.includes("Mettle") && !document.querySelector("#splash, #crash");
    return this.until("the app to start", () => this.driver.executeScript(hasStarted));
  }

  /** @param {string | RegExp} name */
  async #control(name) {
    // Behind a modal dialog nothing can be used.
    const [front = this.driver] = await this.driver.findElements(By.css("dialog:modal"));
    const labels = [];
    const controls = By.css("a, button, input, select, summary, textarea");
    for (const control of await front.findElements(controls)) {
      // For a hidden control WebKit answers with an error, where Firefox gives an empty name.
      const label = (await control.getAccessibleName().catch(() => "")).trim();
      if (typeof name === "string" ? label === name : name.test(label)) return control;
      labels.push(label);
    }
    throw new Error(`The controls are: ${labels.join(" | ")}`);
  }
}
