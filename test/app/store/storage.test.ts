import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directoryStorage } from '../../../app/store/directory.ts';
import { gitStorage } from '../../../app/store/git.ts';
import { testDir } from '../../support/cli.ts';
import { bareRepository } from '../../support/git.ts';
import { commitFiles, readTree, using } from './helpers.ts';

const STORAGES = {
  directory: () => directoryStorage(join(testDir(), 'new', 'store')),
  git: () => gitStorage({ remote: bareRepository(), branch: 'skill-market' }),
};

describe.each(Object.entries(STORAGES))('a %s storage', (_name, create) => {
  test('reads as empty before its first commit', async () => {
    await using(create(), true, async (checkout) => {
      expect(await checkout.list()).toEqual([]);
      expect(await checkout.read(['a.json'])).toEqual([undefined]);
      expect(await checkout.read([])).toEqual([]);
    });
  });

  test('keeps bytes and names exactly', async () => {
    const storage = create();
    const files = {
      'crlf.md': '\uFEFFone\r\ntwo\r\n',
      empty: '',
      'bytes/all': Uint8Array.from({ length: 256 }, (_, byte) => byte),
      '한글/"이름" $(x).json': '한글'.normalize('NFD'),
      '.gitattributes': '* text eol=crlf',
    };
    await commitFiles(storage, files);
    const stored = await using(storage, true, (checkout) => checkout.read(Object.keys(files)));
    expect(stored).toEqual(Object.values(files).map((content) => Buffer.from(content)));
  });

  test('answers in order, with gaps for what is no file', async () => {
    const storage = create();
    await commitFiles(storage, { 'a/b': '1', c: '2' });
    const answers = await using(storage, true, (checkout) =>
      checkout.read(['c', 'a', 'a/b', 'c/d', 'x', 'c']),
    );
    expect(answers.map((answer) => answer?.toString())).toEqual([
      '2',
      undefined,
      '1',
      undefined,
      undefined,
      '2',
    ]);
  });

  test('sees its own commits', async () => {
    await using(create(), false, async (checkout) => {
      await checkout.commit(new Map([['a/1', 'one']]), 'First');
      await checkout.commit(new Map(), 'Nothing');
      await checkout.commit(new Map([['a/2', 'two']]), 'Second');
      expect(await checkout.list()).toEqual(['a/1', 'a/2']);
      expect(String(await checkout.read(['a/1', 'a/2']))).toBe('one,two');
    });
  });

  test.each(['../out', '/out', 'a/../../out', 'a//b', 'a\\b', 'a\nb', '.git/config', ''])(
    'refuses the path %j, and writes nothing',
    async (path) => {
      const storage = create();
      await expect(commitFiles(storage, { good: '1', [path]: '2' })).rejects.toThrow('not a path inside');
      await expect(using(storage, true, (checkout) => checkout.read([path]))).rejects.toThrow('not a path');
      expect(await readTree(storage)).toEqual({});
    },
  );

  test('refuses a commit from a read-only checkout', async () => {
    const commit = (checkout) => checkout.commit(new Map([['a', '1']]), 'No');
    await expect(using(create(), true, commit)).rejects.toThrow('read-only');
  });

  test('loses no update among rivals', async () => {
    const storage = create();
    const increment = async (checkout) => {
      const [count] = await checkout.read(['count']);
      return checkout.commit(new Map([['count', String(Number(count ?? 0) + 1)]]), 'Count');
    };
    const rival = async () => (await using(storage, false, increment)) === 'committed' || rival();
    await Promise.all(Array.from({ length: 5 }, rival));
    expect(await readTree(storage)).toEqual({ count: '5' });
  });

  test('holds the latest content of every file, after any series of commits', async () => {
    const path = fc.constantFrom('a', 'b.json', 'x/a', 'x/b', 'x/y/a', 'z/y/a');
    const commits = fc.array(fc.dictionary(path, fc.string({ unit: 'binary' })), { maxLength: 4 });
    const property = fc.asyncProperty(commits, async (series) => {
      const storage = create();
      for (const files of series) await commitFiles(storage, files);
      expect(await readTree(storage)).toEqual(Object.assign({}, ...series));
    });
    await fc.assert(property, { seed: 3, numRuns: 6 });
  });
});
