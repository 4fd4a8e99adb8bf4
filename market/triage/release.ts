import type { MarketIndex } from '../../contract/published/market.schema.ts';
import type { Entry } from '../../contract/published/skill.schema.ts';
import type { ReleaseSection, Triage } from '../../contract/published/triage.ts';
import { concernNotes, oldestFirst, type Task } from './items.ts';

const fails = ({ openFindings, brokenCallers }: Entry): boolean =>
  brokenCallers.length > 0 || openFindings.some(({ kind }) => kind === 'defect');

const BELONGS: Record<ReleaseSection, (entry: Entry) => boolean> = {
  failing: fails,
  curated: (entry) => !fails(entry) && entry.trustTier === 'marketCurated',
  builtinCandidates: (entry) => !fails(entry) && entry.trustTier === 'builtinCandidate',
};

const taskOf = (entry: Entry): Task => ({
  since: entry.acceptedAt ?? entry.updatedAt,
  notes: concernNotes(entry),
});

/** The check before a release: the skills that maintainers vouch for, and whether each still deserves it. */
export function releaseCheck({ meta, skills }: MarketIndex): Triage {
  const vouched = skills.filter(
    ({ trustTier }) => trustTier === 'marketCurated' || trustTier === 'builtinCandidate',
  );
  const sections = (Object.keys(BELONGS) as ReleaseSection[]).map((name) => ({
    name,
    items: oldestFirst(vouched.filter(BELONGS[name]), (entry) => [taskOf(entry)]),
  }));
  return {
    kind: 'release',
    repository: meta.repository,
    ok: !vouched.some(fails),
    total: vouched.length,
    sections,
  };
}
