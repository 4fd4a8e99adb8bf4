// Made-up Markdown with the sizes and the mix of real skills. Its words are the demo's, and invented ones.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../app/host/package-info.ts';
import type { Language } from '../../contract/terms.ts';
import { seededRandom } from '../../fixtures/random.ts';
import { madeUpVocabulary } from '../vocabulary.ts';

type Block = 'prose' | 'list' | 'code' | 'table';

export interface Shape {
  /** In bytes: the least, each tenth, and the 99th percentile. */
  sizes: number[];
  /** Each kind's share of the bytes, with its headings. */
  mix: Record<Block, number>;
}

/** Measured on 114 published SKILL.md files. */
export const SKILL_FILES: Shape = {
  sizes: [750, 2300, 3900, 5400, 6200, 7200, 8200, 9200, 11_100, 14_300, 32_300],
  mix: { prose: 0.29, list: 0.42, code: 0.23, table: 0.06 },
};

/** Measured on DartLab's 162 posts, without their code. */
export const POSTS: Shape = {
  sizes: [1750, 2900, 3700, 3900, 4000, 4200, 4600, 4800, 5600, 10_300, 13_200],
  mix: { prose: 0.37, list: 0.57, code: 0, table: 0.06 },
};

const demoText = (
  JSON.parse(readFileSync(join(PACKAGE_ROOT, 'fixtures/demo/discussions.json'), 'utf8')).discussions as {
    body: string;
  }[]
)
  .map(({ body }) => body)
  .join(' ');

/** With their repeats, so that common words are common. */
const DEMO_WORDS = {
  en: demoText.match(/\b[a-z]{2,12}\b/g) ?? [],
  ko: demoText.match(/[가-힣]+/g) ?? [],
};

export class Writer {
  readonly #random: () => number;
  readonly #invented: (language: Language) => string;
  language: keyof typeof DEMO_WORDS = 'en';

  constructor(seed: number) {
    this.#random = seededRandom(seed);
    this.#invented = madeUpVocabulary(this.#random).word;
  }

  below(limit: number): number {
    return Math.floor(this.#random() * limit);
  }

  say(length: number): string {
    const words = DEMO_WORDS[this.language];
    const word = (): string | undefined =>
      this.below(4) === 0 ? this.#invented(this.language) : words[this.below(words.length)];
    return Array.from({ length }, word).join(' ');
  }

  name(): string {
    return this.#invented('en');
  }

  /** Sections of a size that is drawn from the shape, less what the document has besides. */
  sections({ sizes, mix }: Shape, besides = ''): string {
    const tenth = this.below(sizes.length - 1);
    const [least = 0, most = 0] = sizes.slice(tenth);
    // Few of the last tenth come near its end.
    const size = least + (most - least) * this.#random() ** (tenth === sizes.length - 2 ? 2 : 1);
    const blocks: string[] = [];
    for (let bytes = Buffer.byteLength(besides); bytes < size || blocks.length === 0; ) {
      const heading = blocks.length === 0 || this.below(3) > 0;
      const block = `${heading ? `${blocks.length % 3 ? '###' : '##'} ${this.say(3)}\n\n` : ''}${this.#block(mix)}`;
      blocks.push(block);
      bytes += Buffer.byteLength(block) + 2;
    }
    return blocks.join('\n\n');
  }

  /** Every kind is about 300 bytes long, so its chance is its share. */
  #block({ prose, list, code }: Shape['mix']): string {
    const lines = (count: number, line: (at: number) => string): string =>
      Array.from({ length: count }, (_, at) => line(at)).join('\n');
    const chance = this.#random();
    if (chance < prose) return lines(2 + this.below(4), () => `${this.#line()}.`);
    if (chance < prose + list) {
      const isNumbered = this.below(4) === 0;
      return lines(2 + this.below(5), (at) => `${isNumbered ? `${at + 1}.` : '-'} ${this.#line()}`);
    }
    if (chance < prose + list + code) {
      const call = (): string => `${this.name()} = ${this.name()}("${this.name()}", ${this.below(100)})`;
      return `\`\`\`python\n${lines(4 + this.below(9), call)}\n\`\`\``;
    }
    const row = (): string => `| ${this.say(1)} | \`${this.name()}\` | ${this.say(5)} |`;
    return `${row()}\n| --- | --- | --- |\n${lines(2 + this.below(4), row)}`;
  }

  /** A kilobyte has about four code spans and two bold phrases, and now and then a link. */
  #line(): string {
    const lead = this.below(7) === 0 ? `**${this.say(2)}** ` : '';
    const span = this.below(3) === 0 ? ` \`${this.name()}\`` : ',';
    const link = this.below(100) === 0 ? ` [${this.say(2)}](https://example.com/${this.name()})` : '';
    return `${lead}${this.say(2 + this.below(6))}${span} ${this.say(2 + this.below(6))}${link}`;
  }
}
