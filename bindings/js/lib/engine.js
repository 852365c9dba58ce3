import { callback, text } from "./checks.js";
import { settingsOf } from "./settings.js";
import { Thread } from "./thread.js";

const collected = new FinalizationRegistry((/** @type {Thread} */ thread) => {
  if (thread.isIdle) thread.end(new Error("the engine has been collected"));
});

/** The engine's protocol in a worker: all of GTP but `loadsgf` and `savesgf`. */
export class Engine {
  #thread;

  /** @param {import("./options.js").BotOptions} options */
  constructor(options = {}) {
    const settings = settingsOf(options);
    this.#thread = new Thread().renew(settings);
    collected.register(this, this.#thread);
  }

  /**
   * The reply to a line, such as `= rail 84 road 84` or `? unknown command: 'x'`; empty for a comment.
   * Any line ends an analysis, and `# interrupt` ends every search.
   * @param {string} line
   * @param {(line: string) => void} [onInfo] Takes the lines of an analysis as they come.
   * @returns {Promise<string>}
   */
  async send(line, onInfo) {
    if (text(line, "the line").trimEnd().includes("\n")) throw new Error("send one line at a time");
    callback(onInfo, "onInfo");
    if (/^\s*#\s*interrupt\s*$/.test(line)) this.#thread.stop();
    let reply = "";
    const hasQuit = await this.#thread.run("answer", [line], (part) => {
      if (onInfo && part.startsWith("info ") && !part.endsWith("\n\n")) onInfo(part.trimEnd());
      else reply += part;
    });
    if (hasQuit) this.free();
    return reply.trimEnd();
  }

  /** Ends the engine at once, as `quit` does in its turn. */
  free() {
    this.#thread.end(new Error("the engine has quit"));
  }
}
