import { LABEL_KEYS } from '../fields.ts';
import type { Finding } from '../located/finding.ts';
import { type Advice, encodingFault, fault, locateFaults } from '../located/located.ts';
import { asList, asRecord, asWord, onText, type Tidy } from '../located/tidy.ts';
import { readYaml } from '../located/yaml.ts';
import { cleanText, toBytes } from '../text.ts';
import { type Config, DEFAULT_CONFIG } from './config.ts';
import { isConfigFile } from './config.validators.ts';

export const MAX_CONFIG_BYTES = 65_536;

/** YAML keeps the curly quotes that an editor puts in, and the name would then match nothing. */
const asName = onText((text) => text.replace(/^[“‘]([^“”‘’]*)[”’]$/, '$1'));

const logins = asList(
  onText((login) => login.replace(/^@/, '')),
  /[\s,]+/,
);

const discussions = asList(
  onText((text) => (/^#?\d{1,15}$/.test(text) ? Number(text.replace('#', '')) : text)),
  /[\s,]+/,
);

const SECTIONS: Record<string, Record<string, Tidy>> = {
  fallback: { category: asName, prefix: asName },
  labels: Object.fromEntries(LABEL_KEYS.map((key) => [key, asList(asName)])),
  site: { title: asName, url: onText((url) => url.replace(/^https?:/i, (scheme) => scheme.toLowerCase())) },
};

const FIELDS: Record<string, Tidy> = {
  category: asName,
  language: asWord,
  catalog: onText((path) => path.replaceAll('\\', '/')),
  // A comma inside braces belongs to the pattern.
  callers: asList(asName, /,(?![^{}]{0,200}\})/),
  curators: logins,
  reviewers: logins,
  assurance: asWord,
  requires: asWord,
  withdrawn: discussions,
  erased: discussions,
  license: asName,
  ...Object.fromEntries(Object.entries(SECTIONS).map(([key, fields]) => [key, asRecord(fields)])),
};

const LOGIN = "one person's GitHub login, such as octocat";
const DISCUSSION = "a discussion's number, such as 12";

const EXPECTED: Record<string, string> = {
  'fallback/prefix': 'text in quotes, such as "[Skill Market]"',
  'curators/*': LOGIN,
  'reviewers/*': LOGIN,
  'withdrawn/*': DISCUSSION,
  'erased/*': DISCUSSION,
  'site/url': 'a whole address with no query, such as https://acme.github.io/widgets/',
};

const ADVICE: Advice = {
  keysAt: ([section]) => Object.keys(SECTIONS[section ?? ''] ?? DEFAULT_CONFIG),
  expectedAt: (path) => EXPECTED[path.join('/').replace(/\d+$/, '*')],
};

/** To YAML a bare `#12` is a comment, which would silently leave a withdrawn skill published. */
const keepDiscussionNumbers = (text: string): string =>
  text.replace(/^ {0,8}(?:withdrawn|erased) *:.*(?:\n(?! *[a-z]).*)*/gim, (section) =>
    section.replace(/(?<=[:[,-] {0,8})#(?=\d+ *(?:[,\]#]|$))/gm, ''),
  );

export const configTooLarge = (file: string): Finding =>
  fault(file, 1, 'too-large', `The configuration is larger than ${MAX_CONFIG_BYTES / 1024} KiB. Shorten it.`);

export function parseConfig(source: string, file: string): { config: Config | null; findings: Finding[] } {
  if (toBytes(source).length > MAX_CONFIG_BYTES) return { config: null, findings: [configTooLarge(file)] };
  const text = cleanText(source);
  const garbled = encodingFault(text, file);
  if (garbled) return { config: null, findings: [garbled] };
  const { located, findings } = readYaml(keepDiscussionNumbers(text), file);
  if (!located) return { config: null, findings };

  const value = asRecord(FIELDS)(located.value ?? {});
  if (!isConfigFile(value) || findings.length > 0) {
    const faults = locateFaults({ ...located, value }, isConfigFile.errors, ADVICE);
    return { config: null, findings: [...findings, ...faults].sort((a, b) => a.line - b.line) };
  }
  const fallback = { ...DEFAULT_CONFIG.fallback, ...value.fallback };
  const site = { ...DEFAULT_CONFIG.site, ...value.site };
  return { config: { ...DEFAULT_CONFIG, ...value, fallback, site }, findings };
}
