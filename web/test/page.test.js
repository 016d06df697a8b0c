// Drives the built page, from disk, in Chromium. SHOTS names a folder for screenshots.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const PAGE = new URL("../../target/playground/index.html", import.meta.url).href;
const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** Each test fails on a script error, and on any request for something other than the page. */
function pageTest(name, { link = "", ...options }, body) {
  test(name, async () => {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    page.setDefaultTimeout(15_000);
    await page.goto(PAGE + link);
    await body(page, (id, text) => page.locator(`#${id}`, { hasText: text }).waitFor());
    if (process.env.SHOTS) await page.waitForTimeout(600).then(() => page.screenshot({ path: join(process.env.SHOTS, `${name.split(" ")[0]}.png`) }));
    await context.close();
    assert.deepEqual(faults, []);
  });
}

async function centreOf(page, row, col) {
  const toScreen = (svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON();
  const { x, y } = await page.locator("#stage svg").evaluate(toScreen, [col + 0.5, row + 0.5]);
  return [x, y];
}

const TWO_TILTS = "#v1/2x4/R--B/-xOx";

pageTest("keys play, with a hint, a dead end, undo and the comparison", { link: "#v1/2x5/--R-x/OxxxB" }, async (page, shows) => {
  await shows("optimum", /^2$/);
  await page.keyboard.press("h");
  await shows("notice", "Hint: Left");
  await page.keyboard.press("ArrowUp");
  await shows("notice", "Nothing moves");
  for (const key of ["ArrowRight", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await shows("notice", "Solved in 3. The fewest possible is 2.");
  await page.keyboard.press("u");
  await shows("onward", /^1$/);
  await page.goto(`${PAGE}#v1/3x4/xxxx/xoo-/xxxx`);
  await shows("notice", "Both coins move");
  await page.keyboard.press("ArrowLeft");
  await shows("notice", "Dead end");
});

pageTest("painting changes the optimum", {}, async (page, shows) => {
  await page.click("[data-mode=edit]");
  await page.click("button[data-brush=R]");
  await page.mouse.click(...(await centreOf(page, 1, 5)));
  await shows("optimum", /^1$/);
  await page.click("button[data-brush='#']");
  await page.mouse.click(...(await centreOf(page, 2, 5)));
  await shows("optimum", /^3$/);
  await page.fill("#rows", "7");
  await page.keyboard.press("Enter");
  assert.match(await page.inputValue("#text"), /^7 8\n########\n#...#R.#\n#.#..#.#\n/);
});

pageTest("scrubbing and stepping go through the solution", { colorScheme: "dark" }, async (page, shows) => {
  await page.click("[data-puzzle=log]");
  await page.click("[data-mode=solution]");
  await shows("counter", /^0 \/ [1-9]/);
  const place = () => page.getAttribute("#stage .piece", "transform");
  const start = await place();
  await page.keyboard.press("ArrowRight");
  await shows("counter", /^1 \//);
  await page.locator("#scrub").fill(await page.textContent("#optimum"));
  assert.deepEqual([start, await place()], ["translate(1.5 0.5) rotate(0) scale(1)", "translate(5.5 4.5) rotate(90) scale(1)"]);
});

pageTest("dealt boards can be copied and shared", {}, async (page, shows) => {
  await page.click("[data-puzzle=coins]");
  await page.selectOption("#level", "2");
  await page.click("#deal");
  await shows("optimum", /^(1[4-9]|20)$/);
  const copied = async (id) => {
    await page.click(`#${id}`);
    await shows(id, "Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const [board, link] = [await copied("copy-board"), await copied("copy-link")];
  assert.match(board, /^9 9\n([#.o]{9}\n){9}$/);
  await page.goto("about:blank");
  await page.goto(link);
  await shows("optimum", /^(1[4-9]|20)$/);
  assert.equal(await page.inputValue("#text"), board);
});

pageTest("bad pastes and links are explained, as text", { link: "#v1/3x3/R-O" }, async (page, shows) => {
  await shows("error", "the size line says 3 rows, but the board has 1");
  await page.click("[data-mode=edit]");
  await page.fill("#text", "#####\n#RB<img src=x onerror=alert(1)>#\n#####");
  await shows("error", "<img src=x");
  assert.equal(await page.locator("img").count(), 0);
  await page.fill("#text", "3 5\n#####\n#RB0#\n#####");
  await shows("error", "the hole is the letter `O`");
});

pageTest("long searches leave the page alive", {}, async (page, shows) => {
  const symbol = (place) => (place === 450 ? "O" : "RR#B........#.........#..."[(place * place * 31 + place * 7) % 211 % 26]);
  const rows = Array.from({ length: 30 }, (_, row) => Array.from({ length: 30 }, (_, col) => symbol(row * 30 + col)).join(""));
  await page.click("[data-mode=edit]");
  await page.fill("#text", rows.join("\n"));
  await page.click("[data-mode=solution]");
  await shows("notice", "Searching");
  await page.goto(PAGE + TWO_TILTS);
  await shows("optimum", /^2$/);
});

pageTest("numbers, jumps and spreading terrain come from the registry", { link: "#v2/1600/0/3_2/0_0_0/0_0_0" }, async (page, shows) => {
  await shows("optimum", /^3$/);
  await page.click("[data-mode=edit]");
  await page.fill("#numbers input", "1");
  await page.keyboard.press("Enter");
  await shows("optimum", /^1$/);
  await page.click("[data-mode=play]");
  await page.keyboard.press("6");
  await shows("notice", "the fewest possible!");
  await page.goto(`${PAGE}#v2/4179/3_4/xxxx/F-J-/xxxx`);
  await shows("optimum", /^2$/);
  const tiles = () => page.locator("#stage svg > .flame").count();
  assert.equal(await tiles(), 1);
  await page.keyboard.press("ArrowRight");
  await shows("count", /^1$/);
  assert.equal(await tiles(), 2);
});

const PHONE = { locale: "ko-KR", viewport: { width: 360, height: 760 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

pageTest("phones get Korean, touch and no sideways scrolling", PHONE, async (page, shows) => {
  await shows("hint", "힌트");
  await page.tap("[data-step=D]");
  await shows("made", /^1$/);
  const [[x, y], touch] = [await centreOf(page, 2, 2), await page.context().newCDPSession(page)];
  for (const [type, touchPoints] of [["touchStart", [{ x, y }]], ["touchMove", [{ x: x + 90, y }]], ["touchEnd", []]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await shows("made", /^2$/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
