// Posts finished skills to a market, accepts them and compares what is installed: tsx scripts/score-skills.ts SKILLS.json
// The file holds { skills: [{ name, files: { path: text } }] }.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unzipSync, zipSync } from 'fflate';
import { parse } from 'yaml';
import { print } from '../app/host/output.ts';
import { directoryStorage, loadPublication, openExport, sync } from '../app/index.ts';
import type { Files } from '../contract/published/publication.ts';
import type { Entry } from '../contract/published/skill.schema.ts';
import { DEFAULT_CONFIG } from '../contract/settings/config.ts';
import { toBytes } from '../contract/text.ts';
import { agentFiles } from '../market/publish/agent-files/index.ts';

interface Skill {
  name: string;
  files: Record<string, string>;
}

const SERVER = 'https://github.example';
const AT = '2026-01-05T09:00:00Z';
const { skills }: { skills: Skill[] } = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const settings = { config: { ...DEFAULT_CONFIG, curators: ['mara'] }, catalog: null };
const textOf = (content: string | Uint8Array = ''): string => Buffer.from(content).toString();
const skillFile = ({ files }: Skill): string => files['SKILL.md'] ?? '';
const isSingle = ({ files }: Skill): boolean => Object.keys(files).length === 1;

const FORMS: Record<string, { skills: Skill[]; post: (skill: Skill, index: number) => string }> = {
  zipped: {
    skills,
    post: ({ name }, index) => `[${name}.zip](${SERVER}/user-attachments/files/${index}/skill.zip)`,
  },
  pasted: { skills: skills.filter(isSingle), post: skillFile },
  fenced: {
    skills: skills.filter(isSingle),
    post: (skill) => `Here it is.\n\n${'`'.repeat(9)}md\n${skillFile(skill).trimEnd()}\n${'`'.repeat(9)}`,
  },
};

function exportOf(posts: { title: string; body: string }[], command: string[]): string {
  const discussions = posts.map((post, index) => {
    const url = `${SERVER}/acme/skills/discussions/${index + 1}`;
    const times = { createdAt: AT, updatedAt: AT, lastEditedAt: null };
    const comments = command.map((body) => ({
      id: `C${index}`,
      url,
      body,
      author: { login: 'mara' },
      ...times,
    }));
    const category = { name: DEFAULT_CONFIG.category };
    return {
      ...post,
      id: `D${index}`,
      number: index + 1,
      url,
      category,
      author: { login: 'ana' },
      ...times,
      comments: { nodes: comments },
    };
  });
  return JSON.stringify({ repository: 'acme/skills', discussions });
}

function installed({ name }: Entry, files: Files): Record<string, string | Uint8Array | undefined> {
  const zip = files.get(`.well-known/agent-skills/${name}.zip`);
  return zip
    ? unzipSync(toBytes(zip))
    : { 'SKILL.md': files.get(`.well-known/agent-skills/${name}/SKILL.md`) };
}

function partsOf(text: string): { keys: Record<string, unknown> | null; body: string } {
  const [, yaml = '', body = ''] = /^\uFEFF?---\r?\n(.*?)\r?\n---[ \t]*\r?\n(.*)$/s.exec(text) ?? [];
  try {
    return { keys: parse(yaml, { logLevel: 'error' }), body };
  } catch {
    return { keys: null, body };
  }
}

/** Written apart from the Forge's own readers, so that they cannot vouch for themselves. */
function differenceOf(skill: Skill, files: ReturnType<typeof installed>, form: string): string | null {
  const others = Object.keys({ ...skill.files, ...files }).filter((path) => path !== 'SKILL.md');
  const other = others.find((path) => !files[path] || textOf(files[path]) !== skill.files[path]);
  if (other) return `${other} differs`;
  const [before, after] = [partsOf(skillFile(skill)), partsOf(textOf(files['SKILL.md']))];
  const { name: _, metadata = {}, ...keys } = before.keys ?? {};
  const kept = (after.keys?.metadata ?? {}) as Record<string, unknown>;
  const isKept =
    Object.entries(keys).every(([key, value]) => isDeepStrictEqual(after.keys?.[key], value)) &&
    Object.entries(metadata ?? {}).every(([key, value]) =>
      isDeepStrictEqual(kept[`upstream-${key}`] ?? kept[key], value),
    );
  if (!isKept || !after.keys) return 'its front matter differs';
  if (after.body.includes(form === 'zipped' ? before.body : before.body.replaceAll('\r\n', '\n').trimEnd()))
    return null;
  const seen = (text: string): string => text.replace(/<!--.*?-->|^\[[^\]]+\]: .*?$|\s/gms, '');
  return form === 'pasted' && seen(after.body).includes(seen(before.body)) ? null : 'its body differs';
}

for (const [form, { skills, post }] of Object.entries(FORMS)) {
  const scratch = mkdtempSync(join(tmpdir(), 'skills-'));
  const storage = directoryStorage(join(scratch, 'store'));
  const zipOf = ({ name, files }: Skill): Uint8Array =>
    zipSync(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, toBytes(text)])),
    );
  const download = async (url: string): Promise<{ status: 'ok'; bytes: Uint8Array }> => ({
    status: 'ok',
    bytes: zipOf(skills[Number(url.split('/').at(-2))] as Skill),
  });
  const posts = skills.map((skill, index) => ({ title: skill.name, body: post(skill, index) }));
  for (const command of [[], ['/market curated r1']]) {
    writeFileSync(join(scratch, 'export.json'), exportOf(posts, command));
    const source = await openExport(join(scratch, 'export.json'));
    const { failure } = await sync({ source, storage, settings, uploads: { serverUrl: SERVER, download } });
    if (failure) print(failure);
  }
  const publication = await loadPublication(storage, settings);
  rmSync(scratch, { recursive: true });
  const files = agentFiles(publication, null);
  const entries = publication.index.skills;
  const misses = entries.flatMap((entry) => {
    const skill = skills[entry.discussionNumber - 1] as Skill;
    const why = entry.version
      ? differenceOf(skill, installed(entry, files), form)
      : [...entry.missingDetails, ...entry.warnings].join(' ') || 'refused';
    return why ? `  ${skill.name}: ${why}` : [];
  });
  const flagged = entries.filter(({ flags }) => flags.length > 0).length;
  print(
    [
      `${form}: ${entries.length - misses.length} of ${skills.length} accepted and installed whole, ${flagged} flagged`,
      ...misses,
    ].join('\n'),
  );
}
