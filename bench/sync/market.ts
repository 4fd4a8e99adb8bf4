// Made-up threads of the shape that the benchmark states.
import type { GitHub } from '../../fixtures/github/index.ts';
import { zipOf } from '../../test/support/zips.ts';
import { POSTS, SKILL_FILES, Writer } from './documents.ts';

const CALLERS = 300;

const LABELS = {
  en: [
    'Inputs',
    'Data sources',
    'Outputs',
    'Output schema',
    'Criteria',
    'Forbidden',
    'Execution plan',
    'Examples',
  ],
  ko: ['입력', '데이터 소스', '출력', '출력 스키마', '판단 기준', '금지', '실행 계획', '예시'],
};

export function madeUpCatalog(): object {
  const writer = new Writer(2);
  const skills = Array.from({ length: CALLERS }, (_, at) => {
    writer.language = at % 2 ? 'ko' : 'en';
    return {
      id: `engines.caller${at}`,
      title: writer.say(3),
      purpose: writer.say(15),
      whenToUse: [writer.say(2), writer.say(2), writer.say(3)],
    };
  });
  return { skills };
}

/** An opening and every labelled field, so that it can be accepted. */
function contractBy(writer: Writer): string {
  const labels = LABELS[writer.language];
  const step = (): string => `\`engines.caller${writer.below(CALLERS)}\` ${writer.say(5)}`;
  return [
    `${writer.say(12)}. ${writer.say(10)}.`,
    ...labels.slice(0, -2).map((label) => `## ${label}\n\n- ${writer.say(4)}\n- ${writer.say(5)}`),
    `## ${labels.at(-2)}\n\n1. ${step()}\n2. ${step()}`,
    `## ${labels.at(-1)}\n\n- ${writer.say(3)} → ${writer.say(5)}`,
  ].join('\n\n');
}

/** Most real folders are a lone SKILL.md. So seven in ten are pasted; two are zips and one a link, with 1 to 6 more files. */
function packagePost(github: GitHub, writer: Writer, document: string, turn: number): string {
  const name = `${writer.name()}-${turn}`;
  const skill = `---\nname: ${name}\ndescription: ${writer.say(25)}\nlicense: MIT\n---\n\n${document}\n`;
  if (turn % 10 < 7) return skill;
  const files: Record<string, string> = { [`${name}/SKILL.md`]: skill };
  for (let left = 1 + writer.below(6); left > 0; left--)
    files[`${name}/references/${writer.name()}.md`] = `${writer.sections(POSTS)}\n`;
  if (turn % 10 < 9)
    return `${writer.say(12)}.\n\n[${name}.zip](${github.attach(`${name}.zip`, zipOf(files))})`;
  const repository = github.addRepository(`packager${turn}/skills`);
  repository.code.push(files, 'main');
  return `${writer.say(12)}.\n\nSkill files: ${repository.url}/tree/main/${name}`;
}

export interface MarketOptions {
  /** The first release reads no packages. Without them, their documents are written skills like the rest. */
  packages?: boolean;
}

/** Real-sized documents, half in Korean, a tenth packages; 0 to 5 comments; a reply under one in five; a quarter accepted. */
export function fillMarket(github: GitHub, count: number, { packages = true }: MarketOptions = {}): void {
  const writer = new Writer(1);
  // Its own, so that the other threads are the same with packages and without.
  const packager = new Writer(3);
  let packaged = 0;
  for (let at = 0; at < count; at++) {
    writer.language = packager.language = writer.below(2) ? 'ko' : 'en';
    // Four in a row, of which one is accepted.
    const isPackage = at % 40 >= 36;
    const contract = contractBy(writer);
    const document = `${contract}\n\n${writer.sections(isPackage || writer.below(2) ? SKILL_FILES : POSTS, contract)}`;
    const body = isPackage && packages ? packagePost(github, packager, document, packaged++) : document;
    const author = `author${writer.below(count / 4)}`;
    const thread = github.repo.open({ title: writer.say(4), body, author });

    const comments = at % 6;
    // Odd places have 1, 3 or 5 comments, so there is always one to be the command.
    const isAccepted = at % 4 === 1;
    for (let left = comments - Number(isAccepted); left > 0; left--) {
      const comment = thread.comment(
        `reader${writer.below(count / 2)}`,
        `${writer.say(20)}. ${writer.say(15)}.`,
      );
      if (writer.below(5) === 0) comment.reply(author, `${LABELS[writer.language][0]}:\n- ${writer.say(3)}`);
    }
    if (isAccepted) thread.comment('mara', isPackage && packages ? '/market curated r1' : '/market curated');
  }
}
