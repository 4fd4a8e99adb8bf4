import { readFileSync } from 'node:fs';
import { parseCatalog } from '../../../contract/settings/catalog-parse.ts';
import { cleanText } from '../../../contract/text.ts';
import { composeDraft, createCallers, extract } from '../../../market/draft/index.ts';
import { parseMarkdown } from '../../../market/text/markdown/parse.ts';

export const readCases = (name) =>
  readFileSync(new URL(`../../../fixtures/cases/${name}`, import.meta.url), 'utf8');

export const { catalog } = parseCatalog([{ path: 'catalog.json', text: readCases('catalog.json') }]);
const CALLERS = createCallers(catalog, ['*']);

const WRITTEN = { form: 'written', problem: null, limit: null, document: 'Any text.', saysHow: true };

export const callersOf = (ids, patterns = ['*']) =>
  createCallers(
    {
      skills: ids.map((id) => ({
        id,
        title: id,
        purpose: '',
        whenToUse: [],
        inputs: [],
        outputs: [],
        tags: [],
      })),
    },
    patterns,
  );

export const read = (text, kind = 'body', labels = {}) =>
  extract(parseMarkdown(cleanText(text)).document, { kind, labels });

/** The draft of a body, or of a body and the comments after it. */
export function draftOf(
  posts,
  { title = 'A skill', language = 'en', labels = {}, callers = CALLERS, extraGaps = [] } = {},
) {
  const parts = [posts].flat().map((text, at) => ({
    url: `post-${at}`,
    extraction: read(text, at === 0 ? 'body' : 'comment', labels),
  }));
  return composeDraft(
    { title, language, requires: 'contract', folder: WRITTEN, parts, extraGaps, extraWarnings: [] },
    callers,
  );
}

export const fieldsOf = (posts, options) => draftOf(posts, options).fields;
export const enginesOf = (posts, options) =>
  fieldsOf(posts, options).executionPlan.map(({ engine }) => engine);
export const gapFields = (posts, options) => draftOf(posts, options).gaps.map(({ field }) => field);

export const SECTIONS = {
  inputs: '## Inputs\n- ticker',
  dataSources: '## Data sources\n- annual report',
  executionPlan: '## Execution plan\n1. engines.company: load the statements',
  outputSchema: '## Output schema\n- cover: number',
  criteria: '## Criteria\n- weak below 1.0',
  forbidden: '## Forbidden\n- advice to buy',
  examples: '## Examples\n- ACME -> cover 2.4',
};

/** A complete proposal, with some sections replaced. */
export const proposal = (changes = {}) => Object.values({ ...SECTIONS, ...changes }).join('\n\n');
