import type { Finding } from '../located/finding.ts';
import { encodingFault, fault, type LocatedOrFaults, utf16Fault } from '../located/located.ts';
import { readYaml } from '../located/yaml.ts';
import { type EntryOrFaults, readEntry } from './catalog-entry.ts';

export const MAX_FRONT_MATTER_LENGTH = 65_536;

const OPENING = /^\s*---[ \t]*(?=\n)/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/m;
const NAMING_KEY = /^[ {]*["']?(?:id|name)["']? *:/im;
const SKILL_FILE = /(?:^|[\\/])(?:([^\\/]+)[\\/])?skill\.md$/i;
const UNQUOTED_SENTENCE = /^((?:description|purpose|title|argument-hint) *: +)([^\s"'|>].*)$/gim;

const nothing = (...findings: Finding[]): EntryOrFaults => ({ placed: null, findings });

/** Agents accept `description: Use when: ...`, though YAML does not, so many SKILL.md files have it. */
function readFrontMatter(yaml: string, file: string): LocatedOrFaults {
  const strict = readYaml(yaml, file);
  if (strict.located) return strict;
  const mended = readYaml(
    yaml.replace(UNQUOTED_SENTENCE, (_line, key, sentence) => key + JSON.stringify(sentence)),
    file,
  );
  return mended.located ? mended : strict;
}

/** The entry in a Markdown file's front matter. A file with none is no skill, and no fault. */
export function readMarkdownEntry(text: string, file: string): EntryOrFaults {
  const opening = OPENING.exec(text)?.[0];
  if (opening === undefined) return nothing(...[utf16Fault(text, file) ?? []].flat());
  const rest = text.slice(opening.length);
  const end = rest.search(CLOSING);
  // The dashes become a blank line, so that line numbers stay.
  const yaml = opening.replace('---', '') + (end < 0 ? rest : rest.slice(0, end));
  const skillFile = SKILL_FILE.exec(file);
  if (!skillFile && !NAMING_KEY.test(yaml)) {
    const message =
      'The front matter has no "id" or "name", so the file is passed over. Add one if it is a skill.';
    return nothing({ ...fault(file, 1, 'missing-key', message), severity: 'warning' });
  }
  if (end < 0)
    return nothing(fault(file, 1, 'syntax', 'The front matter never ends. Close it with a "---" line.'));
  if (yaml.length > MAX_FRONT_MATTER_LENGTH) {
    const message = `The front matter is longer than ${MAX_FRONT_MATTER_LENGTH} characters. Move text below it.`;
    return nothing(fault(file, 1, 'too-large', message));
  }
  const garbled = encodingFault(yaml, file);
  if (garbled) return nothing(garbled);
  const { located, findings } = readFrontMatter(yaml, file);
  if (!located) return nothing(...findings);
  const reading = readEntry({ ...located, value: located.value ?? {} }, skillFile?.[1]);
  return { ...reading, findings: [...findings, ...reading.findings] };
}
