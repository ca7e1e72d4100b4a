// `python -m scripts.browser_types` writes this file from the server's own types.

export type Reportable = { subject: string; name: string; text: string | null };
