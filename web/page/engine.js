// Calls into the WebAssembly engine, on this thread or on a worker.

/** @typedef {"marbles" | "log" | "coins"} Puzzle */
/** @typedef {{ puzzle: Puzzle, rows: number, cols: number, text: string, link: string, svg: string }} Board */
/** @typedef {{ moves: string, status: "playing" | "won" | "lost", refusal: "tree" | "edge" | "idle" | null }} Progress */
/** @typedef {{ status: "solved", moves: string } | { status: "impossible" } | { status: "gave-up", ruledOut: number }} Outcome */
/**
 * @typedef {object} Replies
 * @property {Board} example
 * @property {Board} open
 * @property {Board} follow
 * @property {Board} paint
 * @property {Board} resize
 * @property {Progress} step
 * @property {Progress} undo
 * @property {Progress} replay
 * @property {{ transforms: string[] }} frame
 * @property {Outcome} solve
 * @property {{ text: string }} deal
 */
/** @typedef {<K extends keyof Replies>(what: K, details?: object) => Replies[K]} Engine */
/** @typedef {{ memory: WebAssembly.Memory, request(length: number): number, respond(): number, reply(): number }} Exports */

/**
 * A refused request throws its message. Workers get this function as text, so it uses nothing outside itself.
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
    if ("error" in reply) throw new Error(reply.error);
    return reply;
  };
}

const workerSource = `let engine;
onmessage = async ({ data }) => {
  if (data.bytes) return void (engine = (${startEngine})(data.bytes));
  try { postMessage({ reply: (await engine)(data.what, data.details) }); }
  catch (error) { postMessage({ error: error.message }); }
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
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.reply);
      };
    });
  }
}
