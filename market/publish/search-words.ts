// The words of each skill's SKILL.md, which is all that a search needs of it.
import { skillFileOf } from '../../contract/package.ts';
import type { MarketSearch } from '../../contract/published/market.schema.ts';
import type { Publication } from '../../contract/published/publication.ts';
import { toText } from '../../contract/text.ts';
import { splitFrontMatter } from '../folder/front-matter.ts';
import { partsOfInstalled } from '../folder/installed.ts';
import { distinctWords } from '../text/search/words.ts';
import { isSearchable } from './search-documents.ts';

/** Keys, and the values that the Forge writes, would match every skill. Parsing would cost more than indexing. */
const NOT_THE_AUTHORS =
  /^(?:name|license):.*|(?:^ +|[{,] )(?:id|version|trustTier|use|author|sourceUrl): "[^"]*"|^[ \t]*[\w-]+:(?=\s)/gm;

function wordsOfFile(text: string, isAccepted: boolean): string {
  const split = isAccepted ? null : splitFrontMatter(text);
  const { frontMatter, body } = isAccepted
    ? partsOfInstalled(text)
    : { frontMatter: split?.yaml ?? '', body: split?.body ?? text };
  return distinctWords(`${frontMatter.replace(NOT_THE_AUTHORS, '')}\n${body}`);
}

/** By id. An accepted skill is found by its accepted text alone, and a skill that no search offers has none. */
export function searchWords({
  index,
  contents,
}: Pick<Publication, 'index' | 'contents'>): MarketSearch['words'] {
  return Object.fromEntries(
    index.skills.filter(isSearchable).flatMap(({ id, version, files }) => {
      const bytes = contents.get(skillFileOf(files)?.sha256 ?? '');
      return bytes ? [[id, wordsOfFile(toText(bytes), version !== null)]] : [];
    }),
  );
}
