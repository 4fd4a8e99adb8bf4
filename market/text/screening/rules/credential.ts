import { linesMarked, MARKERS } from '../markers.ts';
import type { Rule } from '../rule.ts';

/** Made up here, so that no scanner finds a credential in this file. */
const fake = (length: number): string => 'Fake0'.repeat(length).slice(0, length);
const keyLine = (edge: string): string => `-----${edge} RSA PRIVATE KEY-----`;

export const credential: Rule = {
  find: (passage) => linesMarked(passage, MARKERS.credential),
  examples: {
    flagged: [
      `토큰은ghp_${fake(36)}입니다`,
      `ghp_${fake(18)}\u200B${fake(18)}`,
      `AIza${fake(35)}`,
      `redis://:${fake(10)}@cache.example.com`,
      `"client_secret": "${fake(24)}"`,
      `비밀번호는 ${fake(9)}! 입니다`,
      `Authorization: Bearer ${fake(30)}`,
      `${keyLine('BEGIN')}\n${fake(64)}\n${keyLine('END')}`,
    ],
    clean: [
      'Count token usage for the risk-check job.',
      `GITHUB_TOKEN=ghp_${'x'.repeat(36)}`,
      'api_key = os.environ["RATES_KEY_2"]',
      'API_KEY=<발급받은 값>',
      'postgres://user:password@localhost:5432/db',
      'mysql://app:p@ssw0rd@db.example.com/shop',
      '--token "scope2/{team}/{board-id}"',
      'privateKey: privateKeyPkcs8,',
      '[![tests](https://example.com/badge?token=A1B2&style=flat-2024)](https://example.com)',
      'secret: prod-db-credentials-v2',
      'Password: 12-character minimum',
      `Lists files that start with ${keyLine('BEGIN')}.`,
    ],
  },
};
