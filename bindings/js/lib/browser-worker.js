import { jobRunner } from "./jobs.js";

const run = jobRunner((message) => postMessage(message));
onmessage = ({ data }) => run(data);
