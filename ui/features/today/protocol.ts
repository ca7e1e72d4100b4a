// `python -m scripts.browser_types` writes this file from the server's own types.

export type NextUp = { kind: "deal" | "puzzle" | "level"; id: string };
