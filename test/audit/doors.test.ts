import { existsSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { CLI } from '../support/cli.ts';
import { downloadAction, runAction } from '../support/runner.ts';
import { privateMarket, servedMarket, testUser } from './support.ts';

test('the MCP tool audits, marks outside text and removes nothing', async () => {
  const { market, thread, files } = await servedMarket();
  const { cwd, env, install } = testUser();
  const path = install(files);
  await market.command(thread, 'blocked');
  const client = new Client({ name: 'test', version: '1.0.0' });
  onTestFinished(() => client.close());
  const args = [CLI, 'mcp', '--market', market.out];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
  const { structuredContent } = await client.callTool({ name: 'audit_skills', arguments: { remove: true } });
  expect(structuredContent).toMatchObject({
    ok: false,
    skills: [{ path, status: 'recalled', market: market.out }],
    outsideText: { fields: expect.arrayContaining(['reason']) },
  });
  expect(existsSync(path)).toBe(true);
});

test('the Action annotates a recalled skill of a private market, and fails the job', async () => {
  const token = 'the-workflows-own';
  const { market, thread, files, serverUrl, publish } = await privateMarket(token);
  const { cwd, env, install } = testUser(serverUrl);
  install(files, 'team/.claude/skills/sheet');
  const action = downloadAction();
  const run = (markets) =>
    runAction(action, {
      workspace: cwd,
      eventName: 'schedule',
      inputs: { mode: 'audit', markets },
      env: { ...env, GITHUB_TOKEN: token },
    });
  const named = 'acme/widgets#skill-market-skills\n';
  expect(await run(named)).toMatchObject({ ok: true, summary: expect.stringContaining('1 current') });
  expect(await run('')).toMatchObject({
    ok: false,
    log: expect.stringContaining('::error::No market answered'),
  });
  await market.command(thread, 'blocked');
  publish();
  const { ok, log } = await run(named);
  expect(ok).toBe(false);
  expect(log).toContain('::error file=team/.claude/skills/sheet/SKILL.md,line=1,title=recalled::');
});
