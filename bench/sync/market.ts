// Made-up threads of the shape that the benchmark states, in words drawn from the demo.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../app/host/package-info.ts';
import type { GitHub } from '../../fixtures/github/index.ts';
import { seededRandom } from '../../fixtures/random.ts';

const BODY_BYTES = 2048;
const CALLERS = 300;

const demoText = (
  JSON.parse(readFileSync(join(PACKAGE_ROOT, 'fixtures/demo/discussions.json'), 'utf8')).discussions as {
    body: string;
  }[]
)
  .map(({ body }) => body)
  .join(' ');

const LANGUAGES = [
  {
    words: [...new Set(demoText.match(/\b[a-z]{3,12}\b/g))],
    labels: [
      'Inputs',
      'Data sources',
      'Outputs',
      'Output schema',
      'Criteria',
      'Forbidden',
      'Execution plan',
      'Examples',
    ],
  },
  {
    words: [...new Set(demoText.match(/[가-힣]{2,}/g))],
    labels: ['입력', '데이터 소스', '출력', '출력 스키마', '판단 기준', '금지', '실행 계획', '예시'],
  },
];

function writer(seed: number): {
  below: (limit: number) => number;
  phrase: (language: number, length: number) => string;
} {
  const random = seededRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  return {
    below,
    phrase(language, length) {
      const words = LANGUAGES[language]?.words ?? [];
      return Array.from({ length }, () => words[below(words.length)]).join(' ');
    },
  };
}

export function madeUpCatalog(): object {
  const { phrase } = writer(2);
  const skills = Array.from({ length: CALLERS }, (_, at) => ({
    id: `engines.caller${at}`,
    title: phrase(at % 2, 3),
    purpose: phrase(at % 2, 15),
    whenToUse: [phrase(0, 2), phrase(1, 2), phrase(at % 2, 1)],
  }));
  return { skills };
}

/** Bodies of 2 KB, half in Korean; 0 to 5 comments; a reply under one in five; a quarter accepted. */
export function fillMarket(github: GitHub, count: number): void {
  const { below, phrase } = writer(1);
  for (let at = 0; at < count; at++) {
    const language = below(2);
    const say = (length: number): string => phrase(language, length);
    const labels = LANGUAGES[language]?.labels ?? [];
    const sections = [
      ...labels.slice(0, -2).map((label) => `## ${label}\n\n- ${say(4)}\n- ${say(5)}\n- ${say(3)}`),
      `## ${labels.at(-2)}\n\n1. \`engines.caller${below(CALLERS)}\` ${say(5)}\n2. \`engines.caller${below(CALLERS)}\` ${say(5)}`,
      `## ${labels.at(-1)}\n\n- ${say(3)} → ${say(5)}`,
    ].join('\n\n');
    let intro = '';
    while (Buffer.byteLength(intro + sections) < BODY_BYTES) intro += `${say(10)}. `;
    const author = `author${below(count / 4)}`;
    const thread = github.repo.open({ title: say(4), body: `${intro}\n\n${sections}`, author });

    const comments = at % 6;
    // Odd places have 1, 3 or 5 comments, so there is always one to be the command.
    const isAccepted = at % 4 === 1;
    for (let left = comments - Number(isAccepted); left > 0; left--) {
      const comment = thread.comment(`reader${below(count / 2)}`, `${say(20)}. ${say(15)}.`);
      if (below(5) === 0) comment.reply(author, `${labels[0]}:\n- ${say(3)}`);
    }
    if (isAccepted) thread.comment('mara', '/market curated');
  }
}
