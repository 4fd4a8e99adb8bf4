import { releaseCheck, triage } from '../../../market/triage/index.ts';
import { CATALOG } from '../../support/proposals.ts';

export const triageOf = (market) => triage(market.read('marketIndex.json'), market.read('marketGraph.json'));

export const releaseOf = (market) => releaseCheck(market.read('marketIndex.json'));

/** The sections that have items, by name. */
export const filled = ({ sections }) =>
  Object.fromEntries(
    sections.filter(({ items }) => items.length > 0).map(({ name, items }) => [name, items]),
  );

export const queueOf = (market) => filled(triageOf(market));

/** A maintainer pastes it into the thread. Gives the entry and the outcomes, as `market.event` does. */
export function paste(market, thread, { text }) {
  thread.comment('mara', text);
  return market.event(thread);
}

export function dropCaller(market, caller) {
  market.settings.catalog = { skills: CATALOG.skills.filter(({ id }) => id !== caller) };
  return market.sync();
}

/** A template with one step in place of its plan's blanks. */
export const planned = ({ text }, step) => ({ text: text.replace(/^1\. .*(?:\n\d+\. .*)*/m, `1. ${step}`) });
