// The playground's state, and what each control does to it.

import { Background, startEngine } from "./engine.js";
import { bestMoves, numberInputs, part, render, renderFrame } from "./view.js";
import { WORDS, say } from "./words.js";

const wasm = Uint8Array.from(atob(part("wasm").textContent ?? ""), (character) => character.charCodeAt(0));
const engine = await startEngine(wasm);
const workers = { optimum: new Background(wasm), onward: new Background(wasm), deal: new Background(wasm) };
const { puzzles, opening } = engine("catalogue");
/** @type {import("./view.js").State} */
const state = {
  puzzles,
  puzzle: puzzles[0],
  problem: puzzles[0].problems[0],
  board: engine("example", { problem: opening }),
  progress: engine("replay", { moves: [] }),
  optimum: null,
  onward: null,
  mode: "play",
  brush: "",
  wantsHint: false,
  isRunning: false,
  error: [],
};
/** In moves: the instant on show, and the one that the pieces are heading for. */
const clock = { now: 0, goal: 0, animation: 0 };

/** @param {Partial<typeof state>} changes */
function update(changes) {
  render(Object.assign(state, changes));
}

/** @param {unknown} error */
function complain(error) {
  const words = error instanceof Error && Array.isArray(error.cause) ? error.cause : [String(error), String(error)];
  update({ error: words });
}

/** Moves the pieces from one instant to another. */
function travel(from = clock.now, to = from) {
  cancelAnimationFrame(clock.animation);
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches && !state.isRunning;
  const moveTime = (state.problem.rolls ? 420 : 220) * (state.isRunning ? 1.6 : 1);
  const duration = isStill ? 0 : Math.min(Math.abs(to - from) * moveTime, 40_000);
  const started = performance.now();
  const draw = () => {
    const elapsed = performance.now() - started;
    Object.assign(clock, { now: elapsed < duration ? from + ((to - from) * elapsed) / duration : to, goal: to });
    renderFrame(state, clock.now, engine("frame", { time: clock.now }));
    if (elapsed < duration) clock.animation = requestAnimationFrame(draw);
    else if (state.isRunning) update({ isRunning: false });
  };
  draw();
}

/** @param {typeof state.mode} mode */
function enter(mode) {
  const moves = { play: state.progress.moves, solution: bestMoves(state), edit: [] }[mode];
  engine("replay", { moves });
  update({ mode, isRunning: false });
  travel(mode === "play" ? moves.length : 0);
}

/** Shows the board that `make` gives, or else its complaint. @param {() => typeof state.board} make */
function open(make, { keepsText = false } = {}) {
  try {
    const board = make();
    const isOpened = (/** @type {{ id: number }} */ { id }) => id === board.problem;
    const puzzle = puzzles.find(({ problems }) => problems.some(isOpened)) ?? state.puzzle;
    const problem = puzzle.problems.find(isOpened) ?? state.problem;
    const brush = (problem === state.problem && state.brush) || (problem.brushes[0]?.symbol ?? "");
    workers.deal.stop();
    workers.onward.stop();
    if (!keepsText) part("text").value = board.text;
    [part("rows").valueAsNumber, part("cols").valueAsNumber] = [board.rows, board.cols];
    const progress = engine("replay", { moves: [] });
    update({ puzzle, problem, board, progress, brush, optimum: null, onward: null, wantsHint: false, error: [] });
    numberInputs().forEach((input) => (input.value = input.defaultValue));
    enter(state.mode);
    workers.optimum.ask("solve", { problem: board.problem, text: board.text, moves: [] }).then((optimum) => {
      update({ optimum, onward: state.progress.moves.length ? state.onward : optimum });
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
  const { problem, text } = state.board;
  if (made) workers.onward.ask("solve", { problem, text, moves: progress.moves }).then((onward) => update({ onward }), complain);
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
    update({ error: WORDS["copy-by-hand"].map((advice) => `${advice}\n${text}`) });
  }
}

/** @type {Record<string, () => void>} */
const actions = {
  undo: () => advance(engine("undo")),
  restart: () => advance(engine("replay", { moves: [] })),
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
    const order = { problem: state.problem.id, level: Number(part("level").value), seed: Date.now() };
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

/** Makes the move that a key stands for, and says whether there is one. @param {string} code */
function strike(code) {
  const action = state.problem.actions.find(({ key }) => key === code);
  if (action) play(action.symbol);
  return Boolean(action);
}

onclick = ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const { puzzle, mode, brush, step } = target.dataset;
  if (puzzle) open(() => engine("example", { problem: puzzles.find(({ name }) => name === puzzle)?.problems[0].id }));
  else if (mode) enter(/** @type {typeof state.mode} */ (mode));
  else if (brush) update({ brush });
  else if (step) play(step);
  else actions[target.id]?.();
};

onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.activeElement?.matches("textarea, select, [type=number]")) return;
  // By position, so that the keys also work with a Korean input method on.
  const key = event.code.replace(/^(Key|Arrow)/, "");
  const action = { play: { U: "undo", Backspace: "undo", R: "restart", H: "hint" }[key], solution: { Left: "back", Right: "forward" }[key], edit: "" }[state.mode];
  if (action) actions[action]?.();
  else if (state.mode !== "play" || !strike(event.code)) return;
  event.preventDefault();
};

let press = { x: 0, y: 0, cell: "" };

/** @param {PointerEvent} event */
function paint(event) {
  const toBoard = part("stage").querySelector("svg")?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  const [row, col] = [Math.floor(y), Math.floor(x)];
  if (row < 0 || col < 0 || press.cell === `${row},${col}`) return;
  const adds = state.problem.takesMore && part("adds").checked;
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
  if (Math.hypot(right, down) > 24) strike(`Arrow${Math.abs(right) > Math.abs(down) ? (right > 0 ? "Right" : "Left") : down > 0 ? "Down" : "Up"}`);
  else strike("KeyT");
};
part("scrub").oninput = () => {
  update({ isRunning: false });
  travel(part("scrub").valueAsNumber);
};
part("text").oninput = () => open(() => engine("open", { problem: state.problem.id, text: part("text").value }), { keepsText: true });
part("rows").onchange = part("cols").onchange = () => {
  const [rows, cols] = [part("rows"), part("cols")];
  if (rows.reportValidity() && cols.reportValidity()) open(() => engine("resize", { rows: rows.valueAsNumber, cols: cols.valueAsNumber }));
  [rows.valueAsNumber, cols.valueAsNumber] = [state.board.rows, state.board.cols];
};
part("numbers").onchange = () => {
  const numbers = numberInputs().map((input) => input.valueAsNumber);
  if (numberInputs().every((input) => input.reportValidity())) open(() => engine("renumber", { numbers }));
};
part("problem").onchange = () => open(() => engine("example", { problem: Number(part("problem").value) }));

function followLink() {
  if (location.hash) open(() => engine("follow", { link: location.hash.slice(1) }));
}
onhashchange = followLink;
document.documentElement.lang = navigator.language.startsWith("ko") ? "ko" : "en";
document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
open(() => state.board);
followLink();
