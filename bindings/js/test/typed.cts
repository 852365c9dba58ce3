// The same from CommonJS.

import railroad = require("railroad-engine");

export const turn: "rail" | "road" = new railroad.Game().turn;
