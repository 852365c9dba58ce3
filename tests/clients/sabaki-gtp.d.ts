// The part of the package that sabaki.js uses; it ships no types.
declare module "@sabaki/gtp" {
  class Controller {
    constructor(path: string, args: string[]);
    start(): void;
    stop(): Promise<void>;
    sendCommand(command: { name: string; args: string[] }): Promise<{ error: boolean; content: string }>;
  }
  const gtp: { Controller: typeof Controller };
  export default gtp;
}
