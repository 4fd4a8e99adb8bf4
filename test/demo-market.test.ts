import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { ROOT, runCli, testDir } from './support/cli.ts';

const DEMO = join(ROOT, 'fixtures/demo');
const out = testDir();
const published = (path) => readFileSync(join(out, path), 'utf8');

let skills = [];
let commands = [];
const skill = (number) => skills.find((entry) => entry.discussionNumber === number);
const numbersWhere = (matches) =>
  skills
    .filter(matches)
    .map((entry) => entry.discussionNumber)
    .sort((a, b) => a - b);
const gapsOf = (number) => skill(number).missingDetails.map((gap) => gap.split(':')[0]);

beforeAll(async () => {
  const source = ['--from', join(DEMO, 'discussions.json'), '--config', join(DEMO, 'skill-market.yml')];
  const run = await runCli(['sync', '--json', ...source, '--store', testDir(), '--out', out]);
  expect(run.code, run.stderr).toBe(0);
  commands = JSON.parse(run.stdout).commands;
  skills = JSON.parse(published('marketIndex.json')).skills;
});

describe('the demo market', () => {
  it.each([
    ['marketCurated', [1, 2, 3, 4, 23, 24]],
    ['builtinCandidate', [5]],
    ['marketRunnable', [6, 7, 8, 9, 10]],
    ['marketDraft', [11, 12, 13, 14, 15, 16, 17, 18, 21, 22, 25]],
    ['blocked', [19, 20]],
  ])('has skills in the tier %s', (tier, numbers) => {
    expect(numbersWhere((entry) => entry.trustTier === tier)).toEqual(numbers);
  });

  it('speaks both languages', () => {
    expect(numbersWhere((entry) => entry.language === 'ko')).toEqual([2, 4, 7, 9, 12, 16, 18, 21, 22]);
  });

  it('refuses three commands, as one sync alone cannot accept the package with a script', () => {
    expect(commands.filter(({ outcome }) => outcome !== 'applied')).toMatchObject([
      { number: 11, command: 'curated', outcome: 'unauthorised' },
      { number: 22, command: 'runnable', outcome: 'incomplete' },
      { number: 25, command: 'curated', outcome: 'incomplete' },
    ]);
  });

  it('links its two near duplicates and no others', () => {
    const { edges } = JSON.parse(published('marketGraph.json'));
    const pairs = edges.filter((edge) => edge.kind === 'similarTo').map(({ src, dst }) => [src, dst].sort());
    expect(pairs).toEqual([[skill(14).id, skill(15).id].sort()]);
  });
});

describe('its drafts', () => {
  it('include one-line ideas, one of them from Ideas with the prefix', () => {
    expect(numbersWhere((entry) => entry.state === 'idea')).toEqual([17, 18]);
    expect(skill(18).title).toBe('해외 주문 통관 서류 미리 챙기기');
  });

  it.each([14, 16])('include prose (#%i)', (number) => {
    expect(skill(number).inputs).toHaveLength(2);
    for (const field of ['dataSources', 'outputs', 'criteria', 'forbidden']) {
      expect(skill(number)[field], field).toHaveLength(1);
    }
  });

  it('include a complete one that waits for a maintainer', () => {
    expect(skill(11).missingDetails).toEqual([]);
  });

  it('include one that lacks only a plan', () => {
    expect(gapsOf(12)).toEqual(['executionPlan']);
  });

  it('include one with an unknown caller', () => {
    expect(skill(13).missingDetails).toEqual([expect.stringContaining('shipping.weather')]);
  });

  it('include one that a maintainer tried to accept too early', () => {
    expect(skill(22)).toMatchObject({ requestedState: 'runnable', commandRejected: true });
    expect(gapsOf(22).sort()).toEqual(['criteria', 'examples', 'forbidden', 'outputSchema']);
  });
});

describe('its accepted skills', () => {
  it('include a reviewed and verified one', () => {
    expect(skill(1).reviews).toMatchObject([{ login: 'theo-example', counts: true }]);
    expect(skill(1).verifications).toMatchObject([{ login: 'ravi-example', verdict: 'Pass', counts: true }]);
  });

  it('include an adopted suggestion and an open one', () => {
    expect(skill(2).suggestions).toMatchObject([{ adopted: true }]);
    expect(skill(2).criteria).toHaveLength(2);
    expect(skill(2).credits.coAuthor).toEqual(['haneul-example']);
    expect(skill(9).suggestions).toMatchObject([{ adopted: false }]);
    expect(skill(9).forbidden).toHaveLength(1);
  });

  it('include a second version', () => {
    expect(skill(3).versions).toMatchObject([{ revision: 'r1' }, { revision: 'r2' }]);
    expect(skill(3).criteria).toHaveLength(2);
  });

  it('include an open finding and a resolved one', () => {
    expect(numbersWhere((entry) => entry.openFindings.length > 0)).toEqual([4]);
    expect(skill(6).history).toContainEqual(
      expect.objectContaining({ event: 'resolve', outcome: 'applied' }),
    );
  });

  it('include an implementer', () => {
    expect(skill(5).credits.implementer).toEqual(['felix-example']);
  });

  it('include a changed revision that waits for review', () => {
    expect(numbersWhere((entry) => entry.revisionStatus === 'pendingReview')).toEqual([7, 9]);
    expect(skill(7).forbidden).toHaveLength(2);
    expect(skill(7).revisionDraft.forbidden).toHaveLength(3);
  });

  it('include a Pack that somebody rebuilt', () => {
    const { packs, rebuilds } = skill(8);
    expect(packs).toMatchObject([{ packId: 'plant-tags', format: 'v2' }]);
    expect(published(packs[0].path)).toContain('# Plant tags');
    expect(rebuilds).toMatchObject([{ login: 'ravi-example', pack: packs[0].sha256 }]);
    expect(rebuilds[0].tests.map((test) => test.status)).toEqual(['pass', 'pass', 'pass']);
  });

  it('include one that acts and has a caller of unknown access', () => {
    expect(skill(10).access).toMatchObject({ known: false, unknownCallers: ['reports.export'] });
    expect(skill(10).access.effects).toContain('action');
  });
});

describe('its takedowns', () => {
  it('include a block by a maintainer, with the reason', () => {
    expect(skill(19)).toMatchObject({
      flags: [],
      takedownReason: expect.stringContaining('skews the ratings'),
    });
  });

  it('include a block by screening', () => {
    expect(skill(20).flags).toMatchObject([{ rule: 'pipe-to-shell' }]);
    expect(published('marketIndex.json')).not.toContain('install.sh');
  });

  it('include a withdrawal', () => {
    expect(skill(21)).toMatchObject({ withdrawn: true, itemPath: null });
  });
});
