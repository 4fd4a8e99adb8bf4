import { BROWSE_FILES, CARDS_PER_FILE } from '../../data/browse-files.ts';
import { local } from '../../lib/base.ts';
import type { CardData } from '../../lib/card.ts';
import { element, find, fromTemplate } from '../dom.ts';
import type { Build } from './build.ts';

function fill({ id, tier, language, tags, text }: CardData): HTMLElement {
  const card = fromTemplate('#card');
  const part = (name: string): HTMLElement => find(`[data-text="${name}"]`, card);
  for (const [name, value] of Object.entries(text)) part(name).textContent = value;
  for (const toned of [card, part('tier')]) toned.dataset.tone = tier;
  for (const written of [part('title'), part('summary')]) written.lang = language;
  part('title').setAttribute('href', local(`${id}/`));
  // They get their addresses with the page's other tags.
  find('.tags', card).append(...tags.map((tag) => element('a', { class: 'chip', 'data-tag': '' }, tag)));
  return card;
}

async function cardAt(build: Build, position: number): Promise<HTMLElement> {
  const file = await build.load<CardData[]>(BROWSE_FILES.cards(position));
  return fill(file[position % CARDS_PER_FILE] as CardData);
}

export const cardsAt = (build: Build, positions: number[]): Promise<HTMLElement[]> =>
  Promise.all(positions.map((position) => cardAt(build, position)));
