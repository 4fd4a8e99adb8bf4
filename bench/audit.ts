// What an audit of 20 installed skills downloads from a market of 10,000.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audit } from '../app/lookup/audit/index.ts';
import { siteHandler } from '../app/publish/build/serve.ts';
import { commandLine, syncMarket } from './site/market.ts';

const INSTALLED = 20;
const MOST_KB = 300;

export async function benchAudit(count: number): Promise<object> {
  const folder = mkdtempSync(join(tmpdir(), 'skill-market-bench-'));
  const [out, project] = [join(folder, 'out'), join(folder, 'project')];
  const sockets: Socket[] = [];
  const server = createServer(siteHandler(out)).on('connection', (socket) => sockets.push(socket));
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const build = [
      'build',
      '--data-only',
      '--store',
      syncMarket(folder, count),
      '--out',
      out,
      '--site',
      site,
    ];
    execFileSync(process.execPath, commandLine(...build), { stdio: 'ignore' });
    const offered = join(out, '.well-known/agent-skills');
    const names = readdirSync(offered).filter((name) => /-\d+$/.test(name));
    for (const name of names.slice(0, INSTALLED))
      cpSync(join(offered, name), join(project, name), { recursive: true });
    const start = performance.now();
    const { skills } = await audit({ dirs: [project], markets: [site] });
    const ms = performance.now() - start;
    const current = skills.filter(({ status }) => status === 'current').length;
    const downloadedKB = sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0) / 1000;
    if (skills.length !== INSTALLED || downloadedKB > MOST_KB)
      throw new Error(`It audited ${skills.length} skills, and downloaded ${downloadedKB} KB.`);
    return { threads: count, installed: skills.length, current, downloadedKB, ms };
  } finally {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true, force: true });
  }
}
