import { play } from "./play.js";

play().then((text) => (document.querySelector("output").textContent = text));
