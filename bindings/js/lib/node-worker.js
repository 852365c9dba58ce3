import { parentPort } from "node:worker_threads";
import { jobRunner } from "./jobs.js";

const run = jobRunner((message) => parentPort?.postMessage(message));
parentPort?.on("message", run);
