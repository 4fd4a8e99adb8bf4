// Scores the drafts of the model-labelled proposals: tsx scripts/score-drafts.ts [CASES.json…] [--misses]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { print } from '../app/host/output.ts';
import { loadSettings } from '../app/settings/load.ts';
import { previewDraft } from '../market/thread/preview.ts';

const CASES = fileURLToPath(new URL('../fixtures/cases', import.meta.url));

const { values, positionals } = parseArgs({
  options: { misses: { type: 'boolean' } },
  allowPositionals: true,
});
const bundled = readdirSync(CASES).filter((name) => name.startsWith('proposals'));
const settings = await loadSettings({ root: CASES, catalog: join(CASES, 'catalog.json') });
const scratch = mkdtempSync(join(tmpdir(), 'drafts-'));

try {
  for (const file of positionals.length > 0 ? positionals : bundled.map((name) => join(CASES, name))) {
    const cases: { id: string; title: string; body: string }[] = JSON.parse(readFileSync(file, 'utf8')).cases;
    const drafts = cases.map(({ id, title, body }) => [
      id,
      previewDraft({ title, text: body }, settings).draft.fields,
    ]);
    const draftsFile = join(scratch, 'drafts.json');
    writeFileSync(draftsFile, JSON.stringify(Object.fromEntries(drafts)));
    const scorer = [
      join(CASES, 'score-proposals.mjs'),
      file,
      draftsFile,
      ...(values.misses ? ['--misses'] : []),
    ];
    print(`${basename(file)} (${cases.length} proposals)\n${execFileSync(process.execPath, scorer)}`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
