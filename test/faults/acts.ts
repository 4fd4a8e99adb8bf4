// What people do in a random history. Each act gets the history, a thread and a random number.
import fc from 'fast-check';
import { proposal } from '../support/proposals.ts';
import { skillFile } from '../support/skills.ts';
import { zipOf } from '../support/zips.ts';

const COMMANDS = [
  'curated',
  'curated',
  'runnable',
  'curated rN',
  'builtin-candidate rN',
  'adopt N',
  'adopt N rN',
  'drop N',
  'blocked WORD',
  'withdraw',
];
const LOGINS = ['mara', 'max', 'mara', 'max', 'mara', 'ana', 'bo'];

/** Every text holds a word that no other does. */
export const ACTS = {
  amend: (history, thread) => history.add(thread, 'ana', `Inputs:\n- ${history.word(thread)}`),
  suggest: (history, thread) => history.add(thread, 'bo', `Inputs:\n- ${history.word(thread)}`),
  remark: (history, thread) => history.add(thread, 'cy', `I like ${history.word(thread)}.`),
  editBody: (history, thread) => thread.edit(history.body(thread)),
  retitle: (history, thread) => thread.retitle(history.title(thread)),
  editComment: (history, thread, pick) =>
    history.someComment(thread, pick)?.edit(`Inputs:\n- ${history.word(thread)}`),
  editInCommand: (history, thread, pick) => history.someComment(thread, pick)?.edit('/market curated'),
  hide: (history, thread, pick) => history.someComment(thread, pick)?.hide(pick % 3 > 0),
  remove: (history, thread, pick) => history.someComment(thread, pick)?.delete(),
  command(history, thread, pick) {
    const command = COMMANDS[pick % COMMANDS.length]
      .replace('rN', `r${1 + (pick % 3)}`)
      .replace('N', 1 + (pick % 2))
      .replace('WORD', () => history.word(thread));
    history.add(thread, LOGINS[pick % 7], `/market ${command}`);
  },
  /** As a maintainer does who copies the Forge comment's command. */
  acceptAsShown(history, thread, pick) {
    const shown = /"revision":(\d+)/.exec(thread.forgeComments[0]?.body)?.[1] ?? 1;
    history.add(thread, 'mara', `/market ${pick % 2 ? 'curated' : 'runnable'} r${shown}`);
  },
  upload(history, thread) {
    const word = history.word(thread);
    const zip = zipOf({ 'SKILL.md': skillFile(proposal()), 'notes.txt': word });
    history.add(thread, 'ana', `[${word}.zip](${history.market.github.attach('skill.zip', zip)})`);
  },
  flood(history, thread, pick) {
    const word = history.word(thread);
    const lines = Array.from({ length: 2 + (pick % 40) }, (_, at) => `/market defect ${word} ${at}`);
    history.add(thread, 'cy', lines.join('\n'));
  },
  move(history, thread) {
    const { general, own } = history.categories;
    thread.move((thread.data.category === own ? general : own).name);
  },
  renameCategory(history, _, pick) {
    if (history.hasSeenCategories) history.categories.own.name = `Recipes ${pick}`;
  },
  yank: (history, thread, pick) => history.add(thread, LOGINS[pick % 7], `/market yank v${1 + (pick % 2)}`),
  erase: (history, thread, pick) => pick % 2 === 0 && history.add(thread, LOGINS[pick % 7], '/market erase'),
};

const OFTEN = [
  'command',
  'command',
  'command',
  'command',
  'acceptAsShown',
  'acceptAsShown',
  'acceptAsShown',
  'amend',
];

const act = fc.record({
  name: fc.constantFrom(...Object.keys(ACTS), ...OFTEN),
  thread: fc.nat(1),
  pick: fc.noBias(fc.nat(209)),
  /** A page that was loaded before the last act, or long after it. */
  seconds: fc.constantFrom(0, 10, 700),
});

/** Some acts, and then whatever `run` describes. */
export const rounds = (run, length = 5) =>
  fc.array(fc.record({ acts: fc.array(act, { minLength: 1, maxLength: 5 }), run }), {
    minLength: length,
    maxLength: length,
  });
