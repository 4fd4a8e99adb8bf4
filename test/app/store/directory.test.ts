import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { directoryStorage } from '../../../app/store/directory.ts';
import { WORK_FOLDER } from '../../../app/store/directory-journal.ts';
import { LOCK_STALE_MS } from '../../../app/store/directory-lock.ts';
import { compiled, testDir } from '../../support/cli.ts';
import { commitFiles, readTree, using } from './helpers.ts';

const MODULE = pathToFileURL(compiled('directory')).href;

/** Runs `body` in another process, with `storage` in scope. `said` is the first thing that it prints. */
function inProcess(dir, body, shellSetup = ':') {
  const script = `import { directoryStorage } from '${MODULE}';
    const storage = directoryStorage(${JSON.stringify(dir)}); ${body}`;
  const node = [process.execPath, '--input-type=module', '--eval', script];
  const child = spawn('sh', ['-c', `${shellSetup}; exec "$@"`, 'sh', ...node], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = once(child, 'close');
  return { child, ended, said: Promise.race([once(child.stdout, 'data'), ended]).then(String) };
}

test('leaves nothing behind but the files', async () => {
  const dir = join(testDir(), 'store');
  await readTree(directoryStorage(dir));
  await using(directoryStorage(dir), false, (checkout) => checkout.list());
  expect(existsSync(dir)).toBe(false);
  await commitFiles(directoryStorage(dir), { 'a/b': '1' });
  expect(readdirSync(dir)).toEqual(['a']);
});

test("does not take a file manager's or git's files for content", async () => {
  expect(await readTree(directoryStorage(testDir({ '.DS_Store': '', '.git/HEAD': '' })))).toEqual({});
});

test.each([true, false])('says so when the store is a file (read-only: %s)', async (readOnly) => {
  const storage = directoryStorage(join(testDir({ store: '' }), 'store'));
  await expect(storage.checkOut({ readOnly })).rejects.toThrow('Give --store a folder');
});

test('says so when the store is a link to nowhere', async () => {
  const dir = testDir();
  symlinkSync(join(dir, 'gone'), join(dir, 'store'));
  await expect(commitFiles(directoryStorage(join(dir, 'store')), { a: '1' })).rejects.toThrow(
    'a broken link',
  );
});

test('a commit that died before it was ready counts for nothing', async () => {
  const storage = directoryStorage(testDir({ a: 'old', [`${WORK_FOLDER}/staged-1/a`]: 'new' }));
  expect(await readTree(storage)).toEqual({ a: 'old' });
  await commitFiles(storage, { b: '1' });
  expect(await readTree(storage)).toEqual({ a: 'old', b: '1' });
});

test('a commit that died half moved is whole for a reader, and finished by the next writer', async () => {
  const ready = `${WORK_FOLDER}/ready`;
  const dir = testDir({ a: 'new', 'x/b': 'old', [`${ready}/x/b`]: 'new', [`${ready}/y/c`]: 'new' });
  const whole = { a: 'new', 'x/b': 'new', 'y/c': 'new' };
  expect(await readTree(directoryStorage(dir))).toEqual(whole);
  await commitFiles(directoryStorage(dir), {});
  expect(readdirSync(dir)).toEqual(['a', 'x', 'y']);
  expect(await readTree(directoryStorage(dir))).toEqual(whole);
});

test('SIGKILL in the middle of commits leaves one whole commit', async () => {
  const dir = testDir();
  const commitForever = `
    const checkout = await storage.checkOut({ readOnly: false });
    for (let round = 0; ; round++) {
      const content = process.pid + ' ' + round;
      await checkout.commit(new Map(Array.from({ length: 60 }, (_, n) => [n % 6 + '/' + n, content])), '');
      if (round === 0) console.log('running');
    }`;
  for (const delay of [0, 9, 23, 41, 67]) {
    const { child, said, ended } = inProcess(dir, commitForever);
    await said;
    await sleep(delay);
    child.kill('SIGKILL');
    await ended;
    const contents = Object.values(await readTree(directoryStorage(dir)));
    expect(contents).toEqual(Array(60).fill(contents[0]));
  }
});

test('a holder that is busy for longer than a lock stays fresh keeps it', async () => {
  const dir = testDir();
  const holder = inProcess(
    dir,
    `const checkout = await storage.checkOut({ readOnly: false });
    console.log('holding');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${LOCK_STALE_MS + 1000});
    await checkout.commit(new Map([['by', 'holder']]), '');
    await checkout.close();`,
  );
  await holder.said;
  expect(await readTree(directoryStorage(dir))).toEqual({ by: 'holder' });
});

test('the lock of another machine is respected until it is stale', async () => {
  const dir = testDir({ [`${WORK_FOLDER}/holder`]: 'elsewhere\n4194305\nx' });
  const commit = commitFiles(directoryStorage(dir), { a: '1' });
  expect(await Promise.race([commit, sleep(200, 'waiting')])).toBe('waiting');
  const stale = new Date(Date.now() - LOCK_STALE_MS - 1);
  utimesSync(join(dir, WORK_FOLDER, 'holder'), stale, stale);
  expect(await commit).toBe('committed');
});

test('a holder whose lock was taken has lost the race', async () => {
  const dir = testDir();
  await using(directoryStorage(dir), false, async (checkout) => {
    rmSync(join(dir, WORK_FOLDER, 'holder'));
    await commitFiles(directoryStorage(dir), { by: 'rival' });
    expect(await checkout.commit(new Map([['by', 'sleeper']]), '')).toBe('lost-race');
  });
  expect(await readTree(directoryStorage(dir))).toEqual({ by: 'rival' });
});

test('a write that finds no room says so and changes nothing', async () => {
  const dir = testDir({ a: 'old' });
  const { said, ended } = inProcess(
    dir,
    `const checkout = await storage.checkOut({ readOnly: false });
    const files = new Map([['a', 'new'], ['big', Buffer.alloc(5e6)]]);
    console.log(await checkout.commit(files, '').catch((error) => error.message));
    await checkout.close();`,
    'ulimit -f 2000',
  );
  expect(await said).toContain('The disk is full');
  await ended;
  expect(readdirSync(dir)).toEqual(['a']);
  expect(await readTree(directoryStorage(dir))).toEqual({ a: 'old' });
});

test('a read-only folder can be read, and a writer is told why not', async () => {
  const dir = testDir({ a: '1' });
  chmodSync(dir, 0o555);
  onTestFinished(() => chmodSync(dir, 0o755));
  const { said } = inProcess(
    dir,
    `if (process.getuid() === 0) process.setuid(65534); // Root may write anywhere.
    const checkout = await storage.checkOut({ readOnly: true });
    const refusal = await storage.checkOut({ readOnly: false }).catch((error) => error.message);
    console.log(String(await checkout.read(['a'])), refusal);`,
  );
  expect(await said).toMatch(/^1 Cannot use the store .* Give this user access/);
});
