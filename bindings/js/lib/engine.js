import { callback, text } from "./checks.js";
import { hidden, hide } from "./hidden.js";
import { settingsOf } from "./settings.js";
import { Thread } from "./thread.js";

const collected = new FinalizationRegistry((/** @type {Thread} */ thread) => {
  if (thread.isIdle) thread.end(new Error("the engine has been collected"));
});

/** @type {(engine: Engine) => Thread} */
const threadOf = hidden;

/** The engine's protocol in a worker: all of GTP but `loadsgf` and `savesgf`. */
export class Engine {
  /** @param {import("./options.js").BotOptions} options */
  constructor(options = {}) {
    const settings = settingsOf(options);
    hide(this, new Thread().renew(settings));
    collected.register(this, threadOf(this));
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
    if (/^\s*#\s*interrupt\s*$/.test(line)) threadOf(this).stop();
    let reply = "";
    const hasQuit = await threadOf(this).run("answer", [line], (part) => {
      if (onInfo && part.startsWith("info ") && !part.endsWith("\n\n")) onInfo(part.trimEnd());
      else reply += part;
    });
    if (hasQuit) this.free();
    return reply.trimEnd();
  }

  /** Ends the engine at once, as `quit` does in its turn. */
  free() {
    threadOf(this).end(new Error("the engine has quit"));
  }
}
