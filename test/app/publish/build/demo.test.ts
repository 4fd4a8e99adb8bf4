import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../../app/publish/build/serve.ts';
import { runCli, startCli, testDir } from '../../../support/cli.ts';
import { DEMO, filesIn } from '../../../support/site.ts';

test('serves the demo on loopback, and cleans up when stopped', async () => {
  const temporary = testDir();
  const { child, output, done } = startCli(['demo', '--port', '0'], { env: { TMPDIR: temporary } });
  onTestFinished(() => child.kill());
  await Promise.race([done, expect.poll(() => output.stdout, { timeout: 170_000 }).toContain('Ctrl+C')]);
  const [url] = output.stdout.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? expect.unreachable(output.stderr);

  const { skills } = await (await fetch(`${url}marketIndex.json`)).json();
  const { id } = skills.find((skill) => skill.language === 'ko' && skill.trustTier === 'marketCurated');
  expect(await (await fetch(`${url}${id}/`)).text()).toContain(`npx skills add ${url}`);
  const missing = await fetch(`${url}no/such/page/`);
  expect([missing.status, await missing.text()]).toEqual([
    404,
    expect.stringContaining('There is no such page'),
  ]);

  child.kill('SIGINT');
  expect((await done).code).toBe(0);
  expect(readdirSync(temporary).filter((name) => name.startsWith('skill-market'))).toEqual([]);
});

test('--no-serve builds and stops', async () => {
  const out = testDir();
  const { code, stdout } = await runCli(['demo', '--no-serve', '--out', out, '--json']);
  expect([code, JSON.parse(stdout).skills]).toEqual([0, DEMO.discussions.length]);
  expect(filesIn(out)).toEqual(expect.arrayContaining(['index.html', '404.html', 'marketIndex.json']));
});

test('a port that is taken, or is no port, is named', async () => {
  const { server, url } = await listen(() => {}, 0);
  onTestFinished(() => server.close());
  expect(await runCli(['demo', '--port', new URL(url).port])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Choose another with --port'),
  });
  expect(await runCli(['demo', '--port', '65536'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('0 to 65535'),
  });
});
