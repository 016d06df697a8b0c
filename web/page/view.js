// Shows the state. Apart from the engine's own SVG, everything goes into the page as text.

import { say } from "./words.js";

/**
 * @typedef {object} State
 * @property {import("./engine.js").Board} board
 * @property {import("./engine.js").Progress} progress the player's game
 * @property {import("./engine.js").Outcome | null} optimum null while the search runs
 * @property {import("./engine.js").Outcome | null} onward the same, from the player's position
 * @property {"play" | "solution" | "edit"} mode
 * @property {string} brush the symbol that a press paints
 * @property {boolean} wantsHint
 * @property {boolean} isRunning whether the solution is playing by itself
 * @property {string} error
 */

/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @param {string} id */
export const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @param {State} state */
export const bestMoves = ({ optimum }) => (optimum?.status === "solved" ? optimum.moves : "");
/** @param {string | undefined} word */
const sayAny = (word) => say(/** @type {import("./words.js").Word} */ (word));

/** @param {State["optimum"]} outcome */
function countText(outcome) {
  if (!outcome) return "…";
  if (outcome.status === "solved") return String(outcome.moves.length);
  return outcome.status === "gave-up" ? say("over", { n: outcome.ruledOut }) : say("none");
}

/**
 * @param {State} state
 * @returns {[text: string, tone: "" | "good" | "bad"]}
 */
function notice(state) {
  const { board, progress, optimum, onward, mode } = state;
  const [n, best] = [progress.moves.length, bestMoves(state).length];
  if (optimum?.status === "impossible") return [say("impossible"), "bad"];
  if (mode === "play") {
    if (progress.status === "won") return [say(!best ? "won" : n === best ? "perfect" : "compared", { n, best }), "good"];
    if (progress.status === "lost") return [sayAny(`lost-${board.puzzle}`), "bad"];
    if (onward?.status === "impossible") return [say("dead-end"), "bad"];
    if (progress.refusal) return [say(progress.refusal), ""];
    if (state.wantsHint && onward?.status === "solved") return [`${say("hint")}: ${sayAny(onward.moves[0])}`, "good"];
    if (state.wantsHint) return [say(onward ? "gave-up" : "thinking"), ""];
  } else if (optimum?.status === "gave-up" || (mode === "solution" && !optimum)) {
    return [say(optimum ? "gave-up" : "thinking"), ""];
  }
  return [sayAny(`aim-${board.puzzle}`), ""];
}

/** @param {State} state */
export function render(state) {
  const { board, mode, onward } = state;
  for (const element of all("[data-say]")) element.textContent = sayAny(element.dataset.say);
  for (const element of all("[data-label]")) element.ariaLabel = element.title = sayAny(element.dataset.label);
  for (const element of all("[data-for]")) {
    const wanted = element.dataset.for?.split(" ") ?? [];
    element.hidden = !wanted.includes(mode) && !wanted.includes(board.puzzle);
  }
  for (const [key, chosen] of Object.entries({ puzzle: board.puzzle, mode, brush: state.brush })) {
    for (const button of all(`button[data-${key}]`)) button.ariaPressed = String(button.dataset[key] === chosen);
  }
  const hint = state.wantsHint && onward?.status === "solved" ? onward.moves[0] : "";
  for (const button of all("[data-step]")) button.classList.toggle("hinted", button.dataset.step === hint);
  [part("notice").textContent, part("notice").className] = notice(state);
  part("stage").className = mode;
  part("optimum").textContent = countText(state.optimum);
  part("made").textContent = String(state.progress.moves.length);
  part("onward").textContent = countText(onward);
  part("run").textContent = say(state.isRunning ? "pause" : "run");
  part("scrub").max = String(bestMoves(state).length);
  part("error").textContent = state.error;
  part("error").hidden = !state.error;
}

/**
 * Puts the pieces in place, and marks the current move of a solution.
 * @param {State} state
 * @param {number} time
 * @param {string[]} transforms
 */
export function renderFrame(state, time, transforms) {
  all("#stage .piece").forEach((piece, number) => piece.setAttribute("transform", transforms[number] ?? ""));
  const [moves, made] = [bestMoves(state), Math.ceil(time)];
  const first = Math.max(0, Math.min(made - 12, moves.length - 24));
  part("scrub").value = String(time);
  part("counter").textContent = `${made} / ${moves.length}`;
  part("done").textContent = moves.slice(first, made);
  part("to-do").textContent = moves.slice(made, first + 24);
}
