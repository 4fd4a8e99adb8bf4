import type { PlacedFlag } from '../../contract/draft.schema.ts';
import type { Settings } from '../../contract/settings.ts';
import type { Language } from '../../contract/terms.ts';
import { cleanText } from '../../contract/text.ts';
import { titleWithoutPrefix } from '../entrance.ts';
import { type ParseLimit, parseMarkdown, type WithinTime } from '../markdown/parse.ts';
import { describeLimit } from '../messages/draft.ts';
import { findPackParts } from '../packs/find.ts';
import { extractRedacted } from '../reading/extraction.ts';
import { placed, redact, screen } from '../screening/index.ts';
import {
  type Callers,
  composeDraft,
  createCallers,
  type Draft,
  detectLanguage,
  EMPTY_EXTRACTION,
  type Gap,
} from './index.ts';

export interface Proposal {
  /** When empty, the text's own: from its front matter or first heading. */
  title: string;
  text: string;
  /** The title when there is no other. */
  untitled?: string;
}

/** What a browser does without. */
export interface PreviewTools {
  withinTime?: WithinTime;
  /** The gaps that Packs pasted into the text leave. */
  checkPacks?: (pasted: { text: string }[], language: Language) => Gap[];
}

export interface Preview {
  draft: Draft;
  flags: PlacedFlag[];
  limit: ParseLimit | null;
  language: Language;
}

/** Uploaded Packs are not fetched for a preview, so it does not matter which server holds them. */
const ANY_SERVER = 'https://github.com';

/** A page previews at every key press, and must not index the catalogue each time. */
const callersBySettings = new WeakMap<Settings, Callers>();

function callersOf(settings: Settings): Callers {
  const callers = callersBySettings.get(settings) ?? createCallers(settings.catalog, settings.config.callers);
  callersBySettings.set(settings, callers);
  return callers;
}

/** The draft that one text would give as the opening post of a discussion. */
export function previewDraft(proposal: Proposal, settings: Settings, tools: PreviewTools = {}): Preview {
  const { config } = settings;
  const text = redact(proposal.text, []);
  const { pasted, rest } = findPackParts(text, ANY_SERVER);
  const parsed = parseMarkdown(cleanText(rest), tools.withinTime);
  const limit = 'limit' in parsed ? parsed.limit : null;
  const { extraction, flags: joined } =
    'limit' in parsed
      ? { extraction: EMPTY_EXTRACTION, flags: [] }
      : extractRedacted(parsed.document, { kind: 'body', labels: config.labels });
  const title = redact(proposal.title.trim() || extraction.title || proposal.untitled || '', []);
  const language = config.language === 'auto' ? detectLanguage(`${title}\n${text}`) : config.language;
  const draft = composeDraft(
    {
      title: titleWithoutPrefix(title, config),
      language,
      parts: [{ url: '', extraction }],
      extraGaps: tools.checkPacks?.(pasted, language) ?? [],
      extraWarnings: limit ? [describeLimit(limit, language)] : [],
    },
    callersOf(settings),
  );
  return {
    draft,
    flags: [...placed('title', screen(title)), ...placed('body', [...screen(text), ...joined])],
    limit,
    language,
  };
}
