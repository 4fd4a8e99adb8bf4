import type { Span } from './reveal.ts';

export { redact } from './redact.ts';
export { inFile, placed, screen } from './screen.ts';

/** Finds credentials for `redact`. Passed in by app/, because secretlint does not run in a browser. */
export type SecretScanner = (text: string) => Promise<Span[]>;
