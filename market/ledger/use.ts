import { type Language, type Tier, USES, type Use } from '../../contract/terms.ts';
import { AGENT_WORDS } from '../words/tables/agents.ts';

/** What an agent may do with a skill of each tier. A blocked skill has no use: it is never offered. */
export const USE_BY_TIER = {
  marketDraft: 'idea-only',
  marketRunnable: 'ask-first',
  marketCurated: 'assist',
  builtinCandidate: 'review-only',
} as const satisfies Record<Exclude<Tier, 'blocked'>, Use>;

export const useOf = (tier: Tier): Use | null => (tier === 'blocked' ? null : USE_BY_TIER[tier]);

/** The rule, for an agent or a person. In a market with no builtin skills, an agent would take those for its own. */
export function describeUse(use: Use, language: Language, hasBuiltins: boolean): string {
  const words = AGENT_WORDS[language];
  return use === 'assist' && hasBuiltins ? `${words.use[use]} ${words.builtinsFirst}` : words.use[use];
}

/** Whether a skill of this tier is published as a SKILL.md. */
export const isInstallable = (tier: Tier): boolean => tier === 'marketRunnable' || tier === 'marketCurated';

/** An earlier version is offered only if it claims no more trust than its skill has now. */
export const isOffered = (version: Tier, present: Tier): boolean =>
  isInstallable(version) && isInstallable(present) && strictestUse([version, present]) === useOf(version);

/** An old version gets no more trust than it had, and no more than its skill has now. */
export const strictestUse = (tiers: readonly Tier[]): Use =>
  USES.find((use) => tiers.some((tier) => useOf(tier) === use)) ?? 'idea-only';
