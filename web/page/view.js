// Shows the state. Apart from the engine's own SVG, everything goes into the page as text.

import { capitalised, pick, say } from "./words.js";

/**
 * @typedef {object} State
 * @property {import("./engine.js").Puzzle[]} puzzles
 * @property {import("./engine.js").Puzzle} puzzle
 * @property {import("./engine.js").Problem} problem
 * @property {import("./engine.js").Board} board
 * @property {import("./engine.js").Progress} progress the player's game
 * @property {import("./engine.js").Outcome | null} optimum null while the search runs
 * @property {import("./engine.js").Outcome | null} onward the same, from the player's position
 * @property {"play" | "solution" | "edit"} mode
 * @property {string} brush the symbol that a press paints
 * @property {boolean} wantsHint
 * @property {boolean} isRunning whether the solution is playing by itself
 * @property {import("./words.js").Words} error
 */

/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @param {string} id */
export const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @param {State} state */
export const bestMoves = ({ optimum }) => (optimum?.status === "solved" ? optimum.moves : []);
/** @param {string | undefined} word */
const sayAny = (word) => say(/** @type {import("./words.js").Word} */ (word));

/** @param {State} state */
const hinted = ({ problem, onward, wantsHint }) =>
  problem.actions.find(({ symbol }) => wantsHint && onward?.status === "solved" && symbol === onward.moves[0]);

/** @param {State["optimum"]} outcome */
function countText(outcome) {
  if (!outcome) return "…";
  if (outcome.status === "solved") return String(outcome.cost);
  return outcome.status === "gave-up" ? say("over", { n: outcome.ruledOut }) : say("none");
}

/**
 * @param {State} state
 * @returns {[text: string, tone: "" | "good" | "bad"]}
 */
function notice(state) {
  const { problem, progress, optimum, onward, mode } = state;
  const [n, best] = [progress.cost, optimum?.status === "solved" ? optimum.cost : undefined];
  const hint = hinted(state);
  if (optimum?.status === "impossible") return [say("impossible"), "bad"];
  if (mode === "play") {
    if (progress.isWon) return [say(best === undefined ? "won" : n === best ? "perfect" : "compared", { n, best }), "good"];
    if (progress.loss) return [`${capitalised(progress.loss)}. ${say("take-back")}`, "bad"];
    if (onward?.status === "impossible") return [say("dead-end"), "bad"];
    if (progress.refusal) return [`${capitalised(progress.refusal)}.`, ""];
    if (hint) return [`${say("hint")}: ${capitalised(hint.name)}`, "good"];
    if (state.wantsHint) return [say(onward ? "gave-up" : "thinking"), ""];
  } else if (optimum?.status === "gave-up" || (mode === "solution" && !optimum)) {
    return [say(optimum ? "gave-up" : "thinking"), ""];
  }
  return [pick(problem.aim), ""];
}

/** @param {string} tag @param {object} properties @param {Record<string, string>} data */
function make(tag, properties, data = {}) {
  const element = Object.assign(document.createElement(tag), properties);
  Object.assign(element.dataset, data);
  return element;
}

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };
let controlsAreFor = "";

/** Makes the controls that depend on the problem, unless they are there in this language. @param {State} state */
function renderControls({ puzzles, puzzle, problem }) {
  const wanted = `${problem.id} ${document.documentElement.lang}`;
  if (controlsAreFor === wanted) return;
  controlsAreFor = wanted;
  const controls = {
    puzzles: puzzles.map(({ name, title }) => make("button", { textContent: pick(title) }, { puzzle: name })),
    problem: puzzle.problems.map(({ id, title }) => new Option(`${id} ${pick(title)}`, String(id), false, id === problem.id)),
    brushes: problem.brushes.map(({ symbol, name }) => {
      const hasNamesake = problem.brushes.some((other) => other.symbol !== symbol && pick(other.name) === pick(name));
      return make("button", { textContent: capitalised(name) + (hasNamesake ? ` ${symbol}` : "") }, { brush: symbol });
    }),
    pad: problem.actions.map(({ symbol, name, key }) => {
      const title = capitalised(name);
      return make("button", { textContent: ARROWS[key] ?? `${key.at(-1)} ${title}`, title, ariaLabel: title }, { step: symbol, key });
    }),
    numbers: problem.numbers.map(({ letter, name, least, most }) => {
      const label = make("label", { textContent: `${letter} (${pick(name)}) ` });
      label.append(make("input", { type: "number", min: least, max: most, required: true }));
      return label;
    }),
  };
  for (const [id, children] of Object.entries(controls)) {
    const focused = [...part(id).children].findIndex((child) => child === document.activeElement);
    part(id).replaceChildren(...children);
    children[focused]?.focus();
  }
  const tab = controls.puzzles[puzzles.indexOf(puzzle)];
  part("puzzles").scrollLeft = (tab?.offsetLeft ?? 0) - part("puzzles").clientWidth / 2;
  part("counted").textContent = problem.counter && capitalised(problem.counter);
}

export const numberInputs = () => /** @type {HTMLInputElement[]} */ (all("#numbers input"));

/** @param {State} state */
export function render(state) {
  const { board, puzzle, problem, mode, onward } = state;
  renderControls(state);
  numberInputs().forEach((input, place) => (input.defaultValue = String(board.numbers[place])));
  for (const element of all("[data-say]")) element.textContent = sayAny(element.dataset.say);
  for (const element of all("[data-label]")) element.ariaLabel = element.title = sayAny(element.dataset.label);
  const { takesMore, hasLines } = problem;
  /** @type {Record<string, unknown>} */
  const holds = { [mode]: true, takesMore, hasLines, varies: puzzle.varies, counts: problem.counter, hasNumbers: board.numbers.length };
  for (const element of all("[data-for]")) element.hidden = !holds[element.dataset.for ?? ""];
  for (const [key, chosen] of Object.entries({ puzzle: puzzle.name, mode, brush: state.brush })) {
    for (const button of all(`button[data-${key}]`)) button.ariaPressed = String(button.dataset[key] === chosen);
  }
  for (const button of all("[data-step]")) button.classList.toggle("hinted", button.dataset.step === hinted(state)?.symbol);
  [part("notice").textContent, part("notice").className] = notice(state);
  part("stage").className = mode;
  part("optimum").textContent = countText(state.optimum);
  part("made").textContent = String(state.progress.cost);
  part("onward").textContent = countText(onward);
  part("run").textContent = say(state.isRunning ? "pause" : "run");
  part("scrub").max = String(bestMoves(state).length);
  part("error").textContent = pick(state.error);
  part("error").hidden = !state.error.length;
}

/**
 * Puts the pieces in place, and marks the current move of a solution.
 * @param {State} state
 * @param {number} time
 * @param {import("./engine.js").Frame} frame
 */
export function renderFrame(state, time, { svg, transforms, counter }) {
  if (svg) part("stage").innerHTML = svg;
  part("count").textContent = counter;
  all("#stage .piece").forEach((piece, number) => piece.setAttribute("transform", transforms[number] ?? ""));
  const [moves, made] = [bestMoves(state), Math.ceil(time)];
  const [separator, shown] = state.problem.actions.some(({ symbol }) => symbol.length > 1) ? [" ", 6] : ["", 24];
  const first = Math.max(0, Math.min(made - shown / 2, moves.length - shown));
  part("scrub").value = String(time);
  part("counter").textContent = `${made} / ${moves.length}`;
  part("done").textContent = moves.slice(first, made).join(separator) + separator;
  part("to-do").textContent = moves.slice(made, first + shown).join(separator);
}
