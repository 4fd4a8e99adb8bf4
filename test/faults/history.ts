// Random histories of a market, and what must hold after any of them.
import fc from 'fast-check';
import { expect } from 'vitest';
import { intact, withStore } from '../../app/store/market-store.ts';
import { verifyStore } from '../../app/store/verify.ts';
import { forgeReplies } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';

/** `npm run faults` is the long run. */
export const IS_LONG = import.meta.env.MODE === 'long';

const COMMANDS = [
  'curated',
  'curated',
  'runnable',
  'curated rN',
  'builtin-candidate rN',
  'adopt N',
  'adopt N rN',
  'drop N',
  'blocked',
  'withdraw',
];

/** Each gets the history, a thread and a random number. Every text holds a word that no other does. */
const ACTS = {
  amend: (history, thread) => history.add(thread, 'ana', `Inputs:\n- ${history.word()}`),
  suggest: (history, thread) => history.add(thread, 'bo', `Inputs:\n- ${history.word()}`),
  remark: (history, thread) => history.add(thread, 'cy', `I like ${history.word()}.`),
  editBody: (history, thread) => thread.edit(history.body()),
  retitle: (_, thread, pick) => thread.retitle(`Shelf check ${pick}`),
  editComment: (history, thread, pick) =>
    history.someComment(thread, pick)?.edit(`Inputs:\n- ${history.word()}`),
  editInCommand: (history, thread, pick) => history.someComment(thread, pick)?.edit('/market curated'),
  hide: (history, thread, pick) => history.someComment(thread, pick)?.hide(pick % 3 > 0),
  remove(history, thread, pick) {
    const comment = history.someComment(thread, pick);
    comment?.delete();
    history.comments.delete(comment?.id);
  },
  command(history, thread, pick) {
    const command = COMMANDS[pick % COMMANDS.length]
      .replace('rN', `r${1 + (pick % 3)}`)
      .replace('N', 1 + (pick % 2));
    history.add(thread, ['mara', 'max', 'mara', 'max', 'mara', 'ana', 'bo'][pick % 7], `/market ${command}`);
  },
};

const act = fc.record({
  name: fc.constantFrom(...Object.keys(ACTS), 'command', 'command', 'command', 'command', 'amend'),
  thread: fc.nat(1),
  pick: fc.noBias(fc.nat(209)),
  sameSecond: fc.constantFrom(false, false, true),
});

/** Some acts, and then whatever `run` describes. */
export const rounds = (run, length = 5) =>
  fc.array(fc.record({ acts: fc.array(act, { minLength: 1, maxLength: 5 }), run }), {
    minLength: length,
    maxLength: length,
  });

export class History {
  comments = new Map();
  #moment = 0;
  #writtenAt = new Map();
  #postedAt = new Map();
  #versions = new Map();
  #ledgers = new Map();

  constructor(market, storage) {
    Object.assign(this, { market, storage });
    this.threads = [market.open(this.body()), market.open(this.body())];
  }

  word() {
    const word = `item${++this.#moment}x`;
    this.#writtenAt.set(word, this.#moment);
    return word;
  }

  body() {
    return proposal().replace('warehouse code', this.word());
  }

  add(thread, login, text) {
    const comment = thread.comment(login, text);
    this.comments.set(comment.id, comment);
    this.#postedAt.set(comment.id, ++this.#moment);
  }

  someComment(thread, pick) {
    const own = thread.posts.filter(({ id }) => this.comments.has(id));
    return own[pick % own.length];
  }

  play(acts) {
    for (const { name, thread, pick, sameSecond } of acts) {
      this.market.github.clock.step = sameSecond ? 0 : 10;
      ACTS[name](this, this.threads[thread], pick);
    }
  }

  /** After every run, whole or not. Gives the records. */
  check() {
    return withStore(this.storage, { readOnly: true }, async (store) => {
      const records = [...(await store.records(store.manifest?.threads ?? [])).values()].map(
        (found) => intact(found).record,
      );
      for (const record of records) await this.#checkRecord(record, store);
      expect(records.length, 'no record is lost').toBeGreaterThanOrEqual(this.#ledgers.size);
      return records;
    });
  }

  async #checkRecord({ id, ledger }, store) {
    const earlier = this.#ledgers.get(id) ?? [];
    expect(ledger.slice(0, earlier.length), 'a ledger only grows').toEqual(earlier);
    this.#ledgers.set(id, ledger);
    const commands = ledger.filter(({ kind }) => kind === 'command');
    const applied = commands.filter(({ effect }) => effect);
    expect(new Set(applied.map(({ post }) => post)).size, 'no command is applied twice').toBe(applied.length);

    for (const { effect, post, by } of applied.filter(({ effect }) => effect.type === 'accept')) {
      expect(['mara', 'max']).toContain(by.login);
      const text = String((await store.objects([effect.snapshot])).get(effect.snapshot));
      const name = `${id}/${effect.version}`;
      expect(text, "a version's bytes never change").toBe(this.#versions.get(name) ?? text);
      this.#versions.set(name, text);
      for (const word of text.match(/item\d+x/g)) {
        expect(
          this.#writtenAt.get(word),
          'no snapshot holds what was written after its command',
        ).toBeLessThan(this.#postedAt.get(post));
      }
    }
  }

  /** A clean run, and what must hold after it. Gives the number of versions that were accepted. */
  async finish() {
    const { market, storage } = this;
    market.github.heal();
    market.github.onRequest = undefined;
    expect(await market.sync({ storage, full: true })).toMatchObject({
      failure: null,
      comments: { failed: [] },
    });
    const records = await this.check();
    expect((await verifyStore(storage)).damage).toEqual([]);
    for (const [index, thread] of this.threads.entries()) {
      expect(thread.forgeComments).toHaveLength(1);
      const markers = forgeReplies(thread).map((text) => text.split('\n')[0]);
      expect(markers, 'no reply is posted twice').toEqual([...new Set(markers)]);
      const judged = records[index].ledger.flatMap(({ kind, post }) => (kind === 'command' ? post : []));
      const given = thread.posts.filter(({ body }) => body.startsWith('/market')).map(({ id }) => id);
      expect(judged, 'no command is left unjudged').toEqual(expect.arrayContaining(given));
      for (const { version, path } of market.entry(thread).versions) {
        expect(market.read(path)).toEqual(JSON.parse(this.#versions.get(`${records[index].id}/${version}`)));
      }
    }
    expect(await market.sync({ storage, full: true })).toMatchObject({
      committed: false,
      comments: { written: 0 },
    });
    return this.#versions.size;
  }
}
