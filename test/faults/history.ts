// A random history of a market, and what must hold after any.
import { expect } from 'vitest';
import { intact, withStore } from '../../app/store/market-store.ts';
import { verifyStore } from '../../app/store/verify.ts';
import { reachedFrom, rootsOf } from '../../market/ledger/needed-objects.ts';
import { Objects } from '../../market/ledger/objects.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { everyFile, installableIn } from '../support/brake.ts';
import { forgeReplies } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';
import { ACTS } from './acts.ts';

/** `npm run faults` is the long run. */
export const IS_LONG = import.meta.env.MODE === 'long';

const MAINTAINERS = ['mara', 'max'];
const ACCEPTANCE = /^\/market (curated|runnable|builtin-candidate)/;
const wordsIn = (text) => text.match(/item\d+x/g) ?? [];

export class History {
  hasSeenCategories = false;
  /** How often each kind of thing really happened, so that a test can tell that it was tried. */
  happened = { versions: 0, takedowns: 0, erasures: 0, removedWords: 0 };
  #moment = 0;
  #words = new Map();
  /** By id, in order: each comment that a person posted, as it was then. */
  #posted = new Map();
  /** Takedowns that a run has applied, which deleting or editing their comments cannot undo. */
  #applied = new Set();
  #versions = new Map();
  #ledgers = new Map();

  constructor(market, storage) {
    Object.assign(this, { market: Object.assign(market, { storage }), storage });
    const { repo } = market.github;
    this.categories = { own: repo.category('Skill Market'), general: repo.category('General') };
    this.threads = [1, 2].map((number) =>
      market.open(this.body({ number }), { title: this.title({ number }) }),
    );
  }

  word({ number }) {
    const word = `item${++this.#moment}x`;
    this.#words.set(word, { number, moment: this.#moment });
    return word;
  }

  body(thread) {
    return proposal().replace('warehouse code', this.word(thread));
  }

  title({ number }) {
    return `Shelf title${number}x ${++this.#moment}`;
  }

  add(thread, login, text) {
    const comment = thread.comment(login, text);
    this.#posted.set(comment.id, { number: thread.number, login, text, moment: ++this.#moment });
  }

  someComment(thread, pick) {
    const own = thread.posts.filter(({ id, data }) => this.#posted.has(id) && !data.deletedAt);
    return own[pick % own.length];
  }

  play(acts) {
    for (const { name, thread, pick, seconds } of acts) {
      this.market.github.clock.step = seconds;
      ACTS[name](this, this.threads[thread], pick);
    }
  }

  /** The store is about to lose what it holds. */
  expectLoss() {
    this.#ledgers.clear();
    // As the run's error says to. A store that is lost has forgotten the category's id.
    this.market.settings.config.category = this.categories.own.name;
    this.hasSeenCategories = false;
  }

  /** After every run, whole or not. Gives the records, each with the text that is frozen in it. */
  check() {
    return withStore(this.storage, { readOnly: true }, async (store) => {
      const { category } = this.market.settings.config;
      this.hasSeenCategories ||= Boolean(
        store.manifest?.categories.some(({ knownAs }) => knownAs?.includes(category)),
      );
      const found = [...(await store.records(store.manifest?.threads ?? [])).values()];
      const records = [];
      for (const each of found) records.push(await this.#checkRecord(intact(each).record, store));
      expect(records.length, 'no record is lost').toBeGreaterThanOrEqual(this.#ledgers.size);
      return records;
    });
  }

  async #checkRecord(record, store) {
    const { number, ledger } = record;
    const earlier = this.#ledgers.get(number) ?? [];
    expect(ledger.slice(0, earlier.length), 'a ledger only grows').toEqual(earlier);
    this.#ledgers.set(number, ledger);
    const applied = ledger.filter(({ kind, effect }) => kind === 'command' && effect);
    expect(new Set(applied.map(({ key }) => key)).size, 'no command is applied twice').toBe(applied.length);
    for (const { post, effect } of applied) if (effect.type === 'takedown') this.#applied.add(post);

    const standing = standingOf(ledger);
    const textOf = async (roots) => {
      const objects = new Objects().load(await store.objects(roots.map(({ hash }) => hash)));
      return [...(await store.objects(reachedFrom(roots, objects))).values()].join('\n');
    };
    for (const { effect, post, by } of applied.filter(({ effect }) => effect.type === 'accept')) {
      expect(MAINTAINERS).toContain(by.login);
      const name = `${number}/${effect.version}`;
      expect(effect.snapshot, "a version's bytes never change").toBe(
        this.#versions.get(name) ?? effect.snapshot,
      );
      this.#versions.set(name, effect.snapshot);
      if (!standing.versions.some(({ version }) => version === effect.version)) continue;
      for (const word of wordsIn(await textOf([{ hash: effect.snapshot, kind: 'snapshot' }]))) {
        expect(
          this.#words.get(word).moment,
          'no snapshot holds what was written after its command',
        ).toBeLessThan(this.#posted.get(post).moment);
      }
    }
    return { ...record, standing, frozen: await textOf(rootsOf(record, standing)) };
  }

  /** The takedowns of a thread that must have worked, each with whether a maintainer has tried to accept it since. */
  #takedownsIn(thread) {
    const own = [...this.#posted].filter(([, { number }]) => number === thread.number);
    return own.flatMap(([id, { login, text, moment }]) => {
      const command = /^\/market (blocked|withdraw|erase)/.exec(text)?.[1];
      const isEntitled = MAINTAINERS.includes(login) || (login === 'ana' && command === 'withdraw');
      const stands = thread.posts.some(
        ({ data }) => data.id === id && data.body === text && !data.isMinimized,
      );
      const wasRefused = this.#ledgers
        .get(thread.number)
        ?.some(({ post, reason }) => post === id && reason === 'comment-hidden');
      const isLifted = own.some(
        ([, later]) =>
          later.moment > moment && MAINTAINERS.includes(later.login) && ACCEPTANCE.test(later.text),
      );
      return command && isEntitled && (this.#applied.has(id) || (stands && !wasRefused))
        ? { command, isLifted }
        : [];
    });
  }

  async #checkBrake(thread, record, files) {
    const takedowns = this.#takedownsIn(thread);
    const isErased = takedowns.some(({ command }) => command === 'erase');
    if (isErased || takedowns.some(({ isLifted }) => !isLifted)) {
      this.happened.takedowns++;
      expect(
        await installableIn(this.market),
        'nothing of a skill can be installed after its takedown',
      ).not.toContain(record?.name);
      expect(this.market.entry(thread)?.versions ?? []).toEqual([]);
    }
    const visible = [
      thread.data,
      ...thread.posts.filter(({ id }) => this.#posted.has(id)).map(({ data }) => data),
    ].filter(({ isMinimized }) => !isMinimized);
    const kept = isErased ? [] : wordsIn([...visible.map(({ body }) => body), record?.frozen].join('\n'));
    const removed = [...this.#words].flatMap(([word, { number }]) =>
      number === thread.number && !kept.includes(word) ? word : [],
    );
    this.happened.removedWords += removed.length;
    this.happened.erasures += Number(isErased);
    for (const word of isErased ? [...removed, `title${thread.number}x`] : removed) {
      const places = files.flatMap(([place, text]) => (`${place} ${text}`.includes(word) ? place : []));
      expect(places, `no erased or moderated word is in any file (${word})`).toEqual([]);
    }
  }

  /** A clean run, and what must hold after it. */
  async settle() {
    const { market, storage } = this;
    market.github.heal();
    market.github.onRequest = undefined;
    expect(await market.sync({ storage, full: true, startOver: true })).toMatchObject({
      failure: null,
      comments: { failed: [] },
    });
    const records = await this.check();
    const files = await everyFile(market);
    for (const thread of this.threads)
      await this.#checkBrake(
        thread,
        records.find(({ number }) => number === thread.number),
        files,
      );
    return records;
  }

  /** Gives how much happened. */
  async finish() {
    const { market, storage } = this;
    const records = await this.settle();
    expect((await verifyStore(storage)).damage).toEqual([]);
    for (const thread of this.threads.filter(({ data }) => data.category === this.categories.own)) {
      const { ledger, standing } = records.find(({ number }) => number === thread.number);
      expect(thread.forgeComments).toHaveLength(1);
      const markers = forgeReplies(thread).map((text) => text.split('\n')[0]);
      expect(markers, 'no reply is posted twice').toEqual([...new Set(markers)]);
      const judged = ledger.flatMap(({ kind, post }) => (kind === 'command' ? post : []));
      const given = thread.posts.filter(({ body }) => body.startsWith('/market')).map(({ id }) => id);
      if (standing.status !== 'erased')
        expect(judged, 'no command is left unjudged').toEqual(expect.arrayContaining(given));
      for (const { version, digest } of market.entry(thread).versions) {
        expect(digest).toBe(this.#versions.get(`${thread.number}/${version}`));
      }
    }
    expect(await market.sync({ storage, full: true })).toMatchObject({
      committed: false,
      comments: { written: 0 },
    });
    return { ...this.happened, versions: this.#versions.size };
  }
}
