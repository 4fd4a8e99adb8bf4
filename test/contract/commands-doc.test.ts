import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMAND_ROWS } from '../../contract/terms.ts';

const WHO = {
  maintainer: 'maintainer',
  owner: 'maintainer, author',
  opener: 'its opener, maintainer',
  independent: 'anyone who wrote or edited no part',
  anyone: 'anyone',
};

test('the manual lists each command as its row has it, and no other', () => {
  const [table] = /^\| Command.*?\n\n/ms.exec(
    readFileSync(new URL('../../docs/commands.md', import.meta.url), 'utf8'),
  );
  const listed = table
    .trim()
    .split('\n')
    .slice(2)
    .flatMap((row) => {
      const [, commands, who] = row.split('|');
      return [...commands.matchAll(/`(.+?)`/g)].map(([, command]) => [command, who.trim()]);
    });
  expect(listed).toEqual(
    Object.entries(COMMAND_ROWS).map(([name, { takes, who }]) => [`${name} ${takes}`.trim(), WHO[who]]),
  );
});
