// Every event reads its posts through this module, so it loads no validator.
import { isBlank } from '../../text/markdown/lines.ts';
import { onlyAttachesPack, type Upload, uploadsIn } from './attachments.ts';
import { layoutOf } from './layout.ts';
import type { Lines } from './pasted.ts';
import { postedIn } from './posted.ts';

export interface Pasted {
  text: string;
  /** If its end cannot be told: the first line, counted from 1, that may as well be the post's. */
  doubtfulLine?: number;
}

export interface PackParts {
  /** Without any wrapper, with LF line ends and a final one: the file as it was before it was pasted. */
  pasted: Pasted[];
  uploads: Upload[];
  results: { text: string }[];
  /** The post with its results and reports blanked. Line numbers stay. */
  storable: string;
  /** The same, with its pasted Packs, and lines that only attach one, blanked too. */
  rest: string;
}

const ANY_SIGN = /eolgae|_sha256|\/files\//i;

export function findPackParts(text: string, serverUrl: string): PackParts {
  if (!ANY_SIGN.test(text)) return { pasted: [], uploads: [], results: [], storable: text, rest: text };
  const lines = linesOf(text);
  const before = layoutOf(lines);
  const posted = postedIn(lines, before.packs);
  const storable = blanked(text, posted);
  // Read from what is stored, so that reading that again finds the same Packs.
  const stored = linesOf(storable);
  const { packs, prose } = posted.length > 0 ? layoutOf(stored) : before;
  const uploads = prose.flatMap((line) => uploadsIn(line, serverUrl));
  const links = stored.flatMap((line, start) =>
    prose[start] && onlyAttachesPack(line, serverUrl) ? { start, end: start + 1 } : [],
  );
  return {
    pasted: packs.map(({ text: { start, end }, doubtful }) => ({
      text: asFile(stored.slice(start, end)),
      ...(doubtful && { doubtfulLine: doubtful - start + 1 }),
    })),
    uploads: [...new Map(uploads.map((upload) => [upload.url, upload])).values()],
    results: posted.filter(({ start }) => before.own[start]).map((result) => ({ text: result.text })),
    storable,
    rest: blanked(storable, [...packs, ...links]),
  };
}

const linesOf = (text: string): string[] => text.replace(/^\uFEFF/, '').split(/\r?\n/);

function blanked(text: string, spans: readonly Lines[]): string {
  const lines = text.split('\n');
  for (const { start, end } of spans) lines.fill('', start, end);
  return lines.join('\n');
}

function asFile(lines: string[]): string {
  const isWritten = (line: string): boolean => !isBlank(line);
  return `${lines.slice(lines.findIndex(isWritten), lines.findLastIndex(isWritten) + 1).join('\n')}\n`;
}
