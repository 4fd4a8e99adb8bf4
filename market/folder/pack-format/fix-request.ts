import type { Finding } from '../../../contract/located/finding.ts';
import type { Language } from '../../../contract/terms.ts';
import { MESSAGES } from '../../words/tables/pack-format.ts';

/**
 * Text to give the assistant that wrote the Pack. A Pack finding's message never quotes the Pack,
 * so nothing that a stranger wrote can reach that assistant through it.
 */
export function fixRequest(findings: readonly Finding[], language: Language = 'en'): string {
  if (findings.length === 0) return '';
  const words = MESSAGES[language].fixRequest;
  const lists = (['error', 'warning'] as const).flatMap((severity) => {
    const items = findings
      .filter((finding) => finding.severity === severity)
      .map(({ line, code, message }) => `- ${words.line(line)}, ${code}: ${message}`);
    return items.length > 0 ? [[words[severity], ...items].join('\n')] : [];
  });
  return [words.opening, ...lists, words.closing].join('\n\n');
}
