// Calls into the WebAssembly engine, on this thread or on a worker.

/** @typedef {import("./words.js").Words} Words */
/**
 * @typedef {object} Problem
 * @property {number} id
 * @property {Words} title
 * @property {Words} aim
 * @property {Words | null} counter what the rules count, if anything
 * @property {boolean} rolls whether a move takes long to watch
 * @property {boolean} takesMore whether a piece can be added
 * @property {boolean} hasLines whether something covers several cells
 * @property {{ symbol: string, name: Words }[]} brushes
 * @property {{ symbol: string, name: Words, key: string }[]} actions
 * @property {{ letter: string, name: Words, least: number, most: number }[]} numbers
 */
/** @typedef {{ name: string, title: Words, varies: boolean, problems: [Problem, ...Problem[]] }} Puzzle */
/** @typedef {{ problem: number, rows: number, cols: number, numbers: number[], text: string, link: string }} Board */
/** @typedef {{ moves: string[], cost: number, isWon: boolean, loss: Words | null, refusal: Words | null }} Progress */
/** @typedef {{ status: "solved", moves: string[], cost: number } | { status: "impossible" } | { status: "gave-up", ruledOut: number }} Outcome */
/** @typedef {{ svg: string | null, transforms: string[], counter: string | null }} Frame */
/**
 * @typedef {object} Replies
 * @property {{ puzzles: [Puzzle, ...Puzzle[]], opening: number }} catalogue
 * @property {Board} example
 * @property {Board} open
 * @property {Board} follow
 * @property {Board} paint
 * @property {Board} resize
 * @property {Board} renumber
 * @property {Progress} step
 * @property {Progress} undo
 * @property {Progress} replay
 * @property {Frame} frame
 * @property {Outcome} solve
 * @property {{ problem: number, text: string }} deal
 */
/** @typedef {<K extends keyof Replies>(what: K, details?: object) => Replies[K]} Engine */
/** @typedef {{ memory: WebAssembly.Memory, request(length: number): number, respond(): number, reply(): number }} Exports */

/**
 * A refused request throws an error whose cause is its words.
 * Workers get this function as text, so it uses nothing outside itself.
 * @param {BufferSource} bytes
 * @returns {Promise<Engine>}
 */
export async function startEngine(bytes) {
  const wasm = /** @type {Exports} */ ((await WebAssembly.instantiate(bytes)).instance.exports);
  return (what, details) => {
    const request = new TextEncoder().encode(JSON.stringify({ do: what, ...details }));
    const place = wasm.request(request.length) >>> 0;
    new Uint8Array(wasm.memory.buffer).set(request, place);
    const length = wasm.respond();
    const reply = JSON.parse(new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, wasm.reply() >>> 0, length)));
    if ("error" in reply) throw new Error("refused", { cause: reply.error });
    return reply;
  };
}

const workerSource = `let engine;
onmessage = async ({ data }) => {
  if (data.bytes) return void (engine = (${startEngine})(data.bytes));
  try { postMessage({ reply: (await engine)(data.what, data.details) }); }
  catch (error) { postMessage({ error: error.message, cause: error.cause }); }
};`;

/** One request at a time on a worker. A new request ends the one before it, which then never answers. */
export class Background {
  static #address = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  #worker;
  #isBusy = false;
  #bytes;

  /** @param {BufferSource} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  stop() {
    if (!this.#isBusy) return;
    this.#worker?.terminate();
    if (this.#worker) this.#worker.onmessage = null;
    [this.#worker, this.#isBusy] = [undefined, false];
  }

  /**
   * @template {keyof Replies} K
   * @param {K} what
   * @param {object} details
   * @returns {Promise<Replies[K]>}
   */
  ask(what, details) {
    this.stop();
    const worker = this.#worker ?? new Worker(Background.#address);
    if (!this.#worker) worker.postMessage({ bytes: this.#bytes });
    [this.#worker, this.#isBusy] = [worker, true];
    worker.postMessage({ what, details });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        this.#isBusy = false;
        if ("error" in data) reject(new Error(data.error, { cause: data.cause }));
        else resolve(data.reply);
      };
    });
  }
}
