// What a user meets: the built `search` command from start to exit, against a site that serves as Pages does.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { PACKAGE_ROOT } from '../../app/host/package-info.ts';
import { listen } from '../../app/publish/build/serve.ts';
import type { Files } from '../../contract/published/publication.ts';
import { commandIn, demoIndexOf, madeUpSite, releaseSite } from './sites.ts';

const LATENCY_MS = 100;
const QUERIES = 4;

interface Run {
  ms: number;
  bytes: number;
}

interface Served {
  search(...args: string[]): Promise<Run>;
  close(): void;
}

/** Bandwidth is not limited, which favours whoever downloads more. */
async function serve(checkout: string, files: Files): Promise<Served> {
  const zipped = new Map([...files].map(([path, content]) => [`/${path}`, gzipSync(content)]));
  let bytes = 0;
  const { server, url } = await listen((request, response) => {
    const body = zipped.get(request.url ?? '');
    bytes += body?.length ?? 0;
    response.writeHead(body ? 200 : 404, body && { 'content-encoding': 'gzip' });
    setTimeout(() => response.end(body), LATENCY_MS);
  }, 0);
  return {
    async search(...args) {
      bytes = 0;
      const start = performance.now();
      const command = [commandIn(checkout), 'search', ...args, '--all', '--json', '--market', url];
      const { stdout } = await promisify(execFile)(process.execPath, command);
      const ms = performance.now() - start;
      const { market, leftOut = [] } = JSON.parse(stdout);
      if (market.length + leftOut.length === 0) throw new Error(`${checkout} found nothing for ${args[0]}.`);
      return { ms, bytes };
    },
    close: () => server.close(),
  };
}

const medianMs = (runs: Run[]): number =>
  runs.map(({ ms }) => ms).sort((a, b) => a - b)[runs.length >> 1] ?? Number.NaN;
const mostKb = (runs: Run[]): number => Math.max(...runs.map(({ bytes }) => bytes)) / 1000;

/** The median time and the largest download, over queries of one to four words of a title. The two commands take turns. */
export async function measureCommand(count: number, release: string): Promise<Record<string, number>> {
  const scratch = mkdtempSync(join(tmpdir(), 'skill-market-bench-'));
  let ours: Served | undefined;
  let theirs: Served | undefined;
  try {
    const { index, files } = madeUpSite(demoIndexOf(PACKAGE_ROOT, join(scratch, 'ours')), count);
    ours = await serve(PACKAGE_ROOT, files);
    theirs = await serve(release, releaseSite(demoIndexOf(release, join(scratch, 'theirs')), index));
    const [plain, withDoors, released]: [Run[], Run[], Run[]] = [[], [], []];
    for (const [at, { title }] of index.skills.slice(0, QUERIES).entries()) {
      const query = title.split(' ', QUERIES - at).join(' ');
      plain.push(await ours.search(query));
      withDoors.push(await ours.search(query, '--doors', 'files'));
      released.push(await theirs.search(query));
    }
    return {
      commandMs: medianMs(plain),
      commandKb: mostKb(plain),
      commandWithDoorsMs: medianMs(withDoors),
      commandWithDoorsKb: mostKb(withDoors),
      releaseCommandMs: medianMs(released),
      releaseCommandKb: mostKb(released),
      timesFaster: medianMs(released) / medianMs(plain),
    };
  } finally {
    for (const served of [ours, theirs]) served?.close();
    rmSync(scratch, { recursive: true });
  }
}
