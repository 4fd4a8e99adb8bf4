import type { PlacedFlag } from '../../contract/published/draft.schema.ts';
import type { Settings } from '../../contract/settings/settings.ts';
import type { StoredPackage } from '../../contract/store/package.schema.ts';
import type { ThreadPack } from '../../contract/store/packs.schema.ts';
import type { Language } from '../../contract/terms.ts';
import { cleanText } from '../../contract/text.ts';
import { detectLanguage } from '../draft/index.ts';
import { findPackParts, type Pasted } from '../folder/packs/find.ts';
import type { ParseLimit, WithinTime } from '../text/markdown/parse.ts';
import { redact } from '../text/screening/index.ts';
import type { Drafted } from './drafted.ts';
import { hashOfText } from './parsed-post.ts';
import { PostCache } from './post-cache.ts';
import { draftOf } from './revision/draft.ts';
import { materialFrom } from './revision/sources.ts';
import { createRules, type Rules } from './rules.ts';

export interface Proposal {
  /** When empty, the text's own: from its front matter or first heading. */
  title: string;
  text: string;
  /** The title when there is no other. */
  untitled?: string;
  /** As if it were uploaded with the text. */
  package?: StoredPackage;
}

/** What a browser does without. */
export interface PreviewTools {
  withinTime?: WithinTime;
  /** Checks the Packs that are pasted into the text. */
  checkPacks?: (pasted: Pasted[], language: Language) => ThreadPack[];
}

export interface Preview {
  draft: Drafted;
  flags: PlacedFlag[];
  limit: ParseLimit | null;
  language: Language;
}

/** Uploads are not fetched for a preview, so it does not matter which server holds them. */
export const ANY_SERVER = 'https://github.com';

/** A page previews at every key press, and must not index the catalogue each time. */
const rulesBySettings = new WeakMap<Settings, Rules>();

function rulesOf(settings: Settings): Rules {
  const rules =
    rulesBySettings.get(settings) ?? createRules(settings, { forgeVersion: '', serverUrl: ANY_SERVER });
  rulesBySettings.set(settings, rules);
  return rules;
}

const hashed = (text: string): { text: string; hash: string } => ({ text, hash: hashOfText(text) });

/** The draft that one text would give as the opening post of a discussion. */
export function previewDraft(proposal: Proposal, settings: Settings, tools: PreviewTools = {}): Preview {
  const reader = new PostCache(undefined, { ...rulesOf(settings), withinTime: tools.withinTime });
  const { storable, pasted } = findPackParts(redact(proposal.text, []), ANY_SERVER);
  const skill = hashed(proposal.package?.text ?? storable);
  const opening = reader.read(skill, 'body');
  const title = redact(proposal.title.trim() || opening.extraction.title || proposal.untitled || '', []);
  const { language: chosen } = settings.config;
  const language = chosen === 'auto' ? detectLanguage(cleanText(`${title}\n${skill.text}`)) : chosen;
  const body = {
    ...hashed(storable),
    id: '',
    url: '',
    author: null,
    editor: null,
    createdAt: '',
    lastEditedAt: null,
    packs: tools.checkPacks?.(pasted, language) ?? [],
    package: proposal.package ?? null,
  };
  const draft = draftOf(
    materialFrom({ language, title: hashed(title), body }, []),
    { allowances: [] },
    reader,
  );
  return {
    draft,
    flags: draft.flags,
    limit: draft.gaps.length > 0 ? (draft.folder.limit ?? opening.limit) : null,
    language,
  };
}
