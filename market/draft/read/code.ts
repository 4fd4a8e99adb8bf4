import { splitAt } from '../prose/split.ts';
import type { CodeLine } from './line.ts';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

function describeProperty(property: unknown): string {
  if (!isRecord(property)) return shown(property);
  const { type, description, ...rest } = property;
  return [type, description, Object.keys(rest).length > 0 ? rest : undefined]
    .filter((part) => part !== undefined)
    .map(shown)
    .join(', ');
}

/** The fields of a JSON sample or a JSON Schema. Null when the text is neither. */
function jsonFields(text: string): string[] | null {
  try {
    const parsed: unknown = JSON.parse(text);
    const value: unknown = Array.isArray(parsed) ? parsed[0] : parsed;
    if (!isRecord(value)) return null;
    const { properties } = value.type === 'array' && isRecord(value.items) ? value.items : value;
    const [fields, describe] = isRecord(properties) ? [properties, describeProperty] : [value, shown];
    return Object.entries(fields).map(([name, field]) => `${name}: ${describe(field)}`);
  } catch {
    return null;
  }
}

export const codeLines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));

const DECLARATION = /^(?:export )?(?:interface|type|class|struct) \w+[^:]*[{:]$/;

const SQL =
  /^\s*(?:--.*\n\s*)*(?:select\s[\s\S]*\bfrom\s|with \w+ as\s*\(|insert into\s|update \S+\s+set\s|delete from\s)/i;
const SHELL_BLOCK = /^(?:if|for|while|until|case) [\s\S]*\n\s*(?:fi|done|esac)\s*$/;
const RUNS_ON = /(?:[\\|({[]|&&|; ?(?:then|do))$/;
const STATEMENT =
  /^(?:(?:def|function|const|let|var|import|return) |from \S+ import |(?:if|for|while) ?[( ].*[:{]$|#!|[\w.]+ = \w[\w.]*\()/;
const SHELLS = /^(?:(?:ba|z|fi)?sh|shell|console|powershell|pwsh|ps1|bat|cmd)$/;
const LANGUAGES =
  /^(?:\w*sql|py(?:thon)?|[jt]sx?|(?:java|type)script|r|ruby|rb|go|rust|java|kotlin|swift|c|cpp|cs|csharp|php|perl|lua|scala|graphql|promql|kql|jq|awk|hcl|dockerfile|makefile|html|xml|css|mermaid|diff)$/;
const LISTED = /^(?:[-*•] |\d+[.)] |"?[\p{L}\w.-]+"?\??(?:$|: ))/u;

/** Code that its writer did not fence. "Select a file from the list" is no query. */
export const isPlainlyProgram = (text: string): boolean =>
  SHELL_BLOCK.test(text) ||
  (SQL.test(text) && /^[A-Z]{4}[\s\S]*\n\s*[A-Z]{3}|^select[\s\S]*\nfrom \S+\n/.test(text));

const isDeclaration = (lines: string[]): boolean =>
  lines.some((line) => DECLARATION.test(line)) &&
  !lines.some((line) => /^(?:def|function|return) /.test(line));

/** Its lines mean something only together. A list, a type's fields and a run of simple commands are not that. */
export function isProgram({ text, lang }: CodeLine): boolean {
  const lines = codeLines(text);
  if (/^\s*(?:\[\s*)?\{/.test(text) || isDeclaration(lines)) return false;
  if (lines.every((line) => LISTED.test(line))) return false;
  if (SQL.test(text) || SHELL_BLOCK.test(text) || LANGUAGES.test(lang)) return true;
  return lines.some(
    (line) => RUNS_ON.test(line) || STATEMENT.test(line) || (isShell(lang) && /<<|^cd |^\w+=/.test(line)),
  );
}

export const isShell = (lang: string): boolean => SHELLS.test(lang);

/** Code on one line. A semicolon stands where the end of a line ended a statement. */
export function programText({ text, lang }: CodeLine): string {
  const query = SQL.test(text) || /ql$/.test(lang);
  const lines = text
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
  const ended = lines.map((line, at) => {
    const next = lines[at + 1];
    const open =
      RUNS_ON.test(line) || /(?:[,;:]|^(?:then|do|else))$/.test(line) || /^[.)\]}|]/.test(next ?? '');
    return next === undefined || query || open ? line.replace(/ ?\\$/, '') : `${line};`;
  });
  return ended.join(' ');
}

/** The items in a code block: a program whole, a schema's fields, or else its lines. */
export function codeItems(code: CodeLine): string[] {
  const { text } = code;
  if (isProgram(code)) return [programText(code)];
  return (
    jsonFields(text) ??
    codeLines(text)
      .filter((line) => !DECLARATION.test(line))
      .flatMap((line) => (/^\{.*\}$/.test(line) ? splitAt(line.slice(1, -1), /[,;]/g) : [line]))
      .map((line) => line.replace(/^[-*] |[,;]$/g, ''))
  );
}
