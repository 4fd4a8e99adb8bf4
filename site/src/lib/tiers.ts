import type { Tier } from '../../../contract/terms.ts';
import { describeUse, useOf } from '../../../market/ledger/use.ts';
import { catalog } from '../data/published.ts';
import { common } from '../words/common.ts';
import { language } from '../words/language.ts';

/** What a tier allows, in the words that agents are given. */
export function ruleOf(tier: Tier): string {
  const use = useOf(tier);
  return use ? describeUse(use, language, catalog.meta.configured) : common.blockedUse;
}
