// The playground's state, and what each control does to it.

import { Background, startEngine } from "./engine.js";
import { all, bestMoves, part, render, renderFrame } from "./view.js";
import { say } from "./words.js";

const wasm = Uint8Array.from(atob(part("wasm").textContent ?? ""), (character) => character.charCodeAt(0));
const engine = await startEngine(wasm);
const workers = { optimum: new Background(wasm), onward: new Background(wasm), deal: new Background(wasm) };
/** @type {import("./view.js").State} */
const state = {
  board: engine("example", { puzzle: "marbles" }),
  progress: engine("replay", { moves: "" }),
  optimum: null,
  onward: null,
  mode: "play",
  brush: "#",
  wantsHint: false,
  isRunning: false,
  error: "",
};
/** In moves: the instant on show, and the one that the pieces are heading for. */
const clock = { now: 0, goal: 0, animation: 0 };

/** @param {Partial<typeof state>} changes */
function update(changes) {
  render(Object.assign(state, changes));
}

/** @param {unknown} error */
function complain(error) {
  update({ error: error instanceof Error ? error.message : String(error) });
}

/** Moves the pieces from one instant to another. */
function travel(from = clock.now, to = from) {
  cancelAnimationFrame(clock.animation);
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches && !state.isRunning;
  const moveTime = (state.board.puzzle === "marbles" ? 420 : 220) * (state.isRunning ? 1.6 : 1);
  const duration = isStill ? 0 : Math.min(Math.abs(to - from) * moveTime, 40_000);
  const started = performance.now();
  const draw = () => {
    const elapsed = performance.now() - started;
    Object.assign(clock, { now: elapsed < duration ? from + ((to - from) * elapsed) / duration : to, goal: to });
    renderFrame(state, clock.now, engine("frame", { time: clock.now }).transforms);
    if (elapsed < duration) clock.animation = requestAnimationFrame(draw);
    else if (state.isRunning) update({ isRunning: false });
  };
  draw();
}

/** @param {typeof state.mode} mode */
function enter(mode) {
  const moves = { play: state.progress.moves, solution: bestMoves(state), edit: "" }[mode];
  engine("replay", { moves });
  update({ mode, isRunning: false });
  travel(mode === "play" ? moves.length : 0);
}

/** Shows the board that `make` gives, or else its complaint. @param {() => typeof state.board} make */
function open(make, { keepsText = false } = {}) {
  try {
    const board = make();
    const brush = board.puzzle === state.board.puzzle ? state.brush : board.puzzle === "log" ? "1" : "#";
    workers.deal.stop();
    workers.onward.stop();
    part("stage").innerHTML = board.svg;
    if (!keepsText) part("text").value = board.text;
    [part("rows").valueAsNumber, part("cols").valueAsNumber] = [board.rows, board.cols];
    const progress = engine("replay", { moves: "" });
    update({ board, progress, brush, optimum: null, onward: null, wantsHint: false, error: "" });
    enter(state.mode);
    workers.optimum.ask("solve", { text: board.text, moves: "" }).then((optimum) => {
      update({ optimum, onward: state.progress.moves ? state.onward : optimum });
      if (state.mode === "solution") enter("solution");
    }, complain);
  } catch (error) {
    complain(error);
  }
}

/** @param {typeof state.progress} progress */
function advance(progress) {
  if (progress.refusal) return update({ progress });
  const [before, made] = [state.progress.moves.length, progress.moves.length];
  workers.onward.stop();
  update({ progress, wantsHint: false, onward: made ? null : state.optimum });
  travel(made > before ? before : made, made);
  if (made) workers.onward.ask("solve", { text: state.board.text, moves: progress.moves }).then((onward) => update({ onward }), complain);
}

/** @param {number} moves forward or back through the solution */
function skip(moves) {
  const from = state.isRunning ? clock.now : clock.goal;
  update({ isRunning: false });
  travel(clock.now, Math.max(0, Math.min((moves > 0 ? Math.floor(from) : Math.ceil(from)) + moves, bestMoves(state).length)));
}

/** @param {string} id @param {string} text */
async function copy(id, text) {
  try {
    await navigator.clipboard.writeText(text);
    part(id).textContent = say("copied");
    setTimeout(() => update({}), 1200);
  } catch {
    complain(`${say("copy-by-hand")}\n${text}`);
  }
}

/** @type {Record<string, () => void>} */
const actions = {
  undo: () => advance(engine("undo")),
  restart: () => advance(engine("replay", { moves: "" })),
  hint: () => update({ wantsHint: true, progress: { ...state.progress, refusal: null } }),
  back: () => skip(-1),
  forward: () => skip(1),
  run() {
    const end = bestMoves(state).length;
    update({ isRunning: !state.isRunning });
    if (state.isRunning) travel(clock.now < end ? clock.now : 0, end);
    else travel();
  },
  deal() {
    const order = { puzzle: state.board.puzzle, level: Number(part("level").value), seed: Date.now() };
    workers.deal.ask("deal", order).then((dealt) => open(() => engine("open", dealt)), complain);
  },
  "copy-board": () => copy("copy-board", state.board.text),
  "copy-link": () => copy("copy-link", new URL(`#${state.board.link}`, location.href).href),
  theme: () => document.documentElement.classList.toggle("dark"),
  language() {
    document.documentElement.lang = document.documentElement.lang === "ko" ? "en" : "ko";
    update({});
  },
};

/** @param {string} step */
const play = (step) => advance(engine("step", { step }));

for (const button of all("button")) {
  const { puzzle, mode, brush, step } = button.dataset;
  button.onclick = () => {
    if (puzzle) open(() => engine("example", { puzzle }));
    else if (mode) enter(/** @type {typeof state.mode} */ (mode));
    else if (brush) update({ brush });
    else if (step) play(step);
    else actions[button.id]?.();
  };
}

onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.activeElement?.matches("textarea, select, [type=number]")) return;
  // By position, so that the keys also work with a Korean input method on.
  const key = event.code.replace(/^(Key|Arrow)/, "");
  const step = { Up: "U", Down: "D", Left: "L", Right: "R", T: "T" }[key];
  const action = { play: { U: "undo", Backspace: "undo", R: "restart", H: "hint" }[key], solution: { Left: "back", Right: "forward" }[key], edit: "" }[state.mode];
  if (step && state.mode === "play") play(step);
  else if (action) actions[action]?.();
  else return;
  event.preventDefault();
};

let press = { x: 0, y: 0, cell: "" };

/** @param {PointerEvent} event */
function paint(event) {
  const toBoard = part("stage").querySelector("svg")?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  const [row, col] = [Math.floor(y), Math.floor(x)];
  if (row < 0 || col < 0 || press.cell === `${row},${col}`) return;
  const adds = state.board.puzzle === "marbles" && part("adds").checked;
  press.cell = `${row},${col}`;
  open(() => engine("paint", { symbol: state.brush, row, col, adds }));
}

part("stage").onpointerdown = (event) => {
  press = { x: event.clientX, y: event.clientY, cell: "" };
  part("stage").setPointerCapture(event.pointerId);
  if (state.mode === "edit") paint(event);
};
part("stage").onpointermove = (event) => {
  if (state.mode === "edit" && part("stage").hasPointerCapture(event.pointerId)) paint(event);
};
part("stage").onpointerup = (event) => {
  const [right, down] = [event.clientX - press.x, event.clientY - press.y];
  if (state.mode !== "play") return;
  if (Math.hypot(right, down) > 24) play(Math.abs(right) > Math.abs(down) ? (right > 0 ? "R" : "L") : down > 0 ? "D" : "U");
  else if (state.board.puzzle === "log") play("T");
};
part("scrub").oninput = () => {
  update({ isRunning: false });
  travel(part("scrub").valueAsNumber);
};
part("text").oninput = () => open(() => engine("open", { text: part("text").value }), { keepsText: true });
part("rows").onchange = part("cols").onchange = () => {
  const [rows, cols] = [part("rows"), part("cols")];
  if (rows.reportValidity() && cols.reportValidity()) open(() => engine("resize", { rows: rows.valueAsNumber, cols: cols.valueAsNumber }));
  [rows.valueAsNumber, cols.valueAsNumber] = [state.board.rows, state.board.cols];
};

function followLink() {
  if (location.hash) open(() => engine("follow", { link: location.hash.slice(1) }));
}
onhashchange = followLink;
document.documentElement.lang = navigator.language.startsWith("ko") ? "ko" : "en";
document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
open(() => state.board);
followLink();
