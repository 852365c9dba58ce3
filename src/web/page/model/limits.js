// Made from the Rust source by scripts/generate/all.sh. Do not edit.

export const LIMITS = {
  columns: "abcdefghjk",
  elo: 2426,
  fileBytes: 16777216,
  gameBytes: 2097152,
  levels: [0, 346, 497, 1378, 1834, 2001, 2167, 2302, 2426],
  penalty: 200,
  sides: { least: 3, most: 10 },
  tiles: 50,
};
