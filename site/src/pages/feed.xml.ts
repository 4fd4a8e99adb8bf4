import { Feed, type Item } from 'feed';
import { PATHS } from '../../../contract/published/publication.ts';
import type { Entry, VersionInfo } from '../../../contract/published/skill.schema.ts';
import { compareText } from '../../../contract/text.ts';
import { index, meta, readSnapshot, readStatuses } from '../data/published.ts';
import { skills } from '../data/skills.ts';
import { local } from '../lib/base.ts';
import { MAX_ENTRIES } from '../lib/limits.ts';
import { absolute, knowsItsAddress, links, outside } from '../lib/links.ts';
import { escapeMarkup, withoutControls } from '../lib/xml.ts';
import { common } from '../words/common.ts';

/** A feed's links must be absolute, so a site that does not know its address points to GitHub. */
const address = (path: string, otherwise: string): string | undefined =>
  outside(knowsItsAddress ? absolute(path) : otherwise);

function itemOf(skill: Entry, info: VersionInfo): Item[] {
  const link = address(links.version(skill.id, info.version), info.acceptanceUrl);
  if (!link) return [];
  const { title, summary } = readSnapshot(info);
  return [
    {
      id: `urn:sha256:${info.digest}`,
      link,
      // The library writes both as HTML.
      title: escapeMarkup(`${title} · ${common.version(info.version)} · ${common.tiers[info.trustTier]}`),
      description: escapeMarkup(summary),
      date: new Date(info.acceptedAt),
      author: [{ name: withoutControls(skill.author) }],
    },
  ];
}

/** It names a skill by its number alone, as a blocked one's id holds its title. */
function noticeOf(number: number, what: string, key: string, at: string, reason: string | null): Item[] {
  const link = address(local(PATHS.status(number)), `${meta.repositoryUrl}/discussions/${number}`);
  const id = `urn:skill-market:${encodeURIComponent(meta.repository)}:${number}:${key}`;
  const title = escapeMarkup(`${common.feed.skill(number)} · ${what}`);
  return link ? [{ id, link, title, description: escapeMarkup(reason ?? ''), date: new Date(at) }] : [];
}

/** One that the configuration orders has no date, and is told with the newest fact. */
const takedowns = (): Item[] => [
  ...readStatuses().flatMap(([number, { status, since, reason }]) =>
    status === 'active' || status === 'declined'
      ? []
      : noticeOf(number, common.feed[status], `${status}:${since ?? ''}`, since ?? meta.generatedAt, reason),
  ),
  ...index.skills.flatMap(({ discussionNumber, history }) =>
    history.flatMap(({ event, version, at }) =>
      event === 'yank' && version
        ? noticeOf(discussionNumber, common.feed.yanked(version), `yanked:${version}`, at, null)
        : [],
    ),
  ),
];

export function GET(): Response {
  const accepted = skills
    .flatMap((skill) => skill.versions.map((info) => ({ skill, info })))
    .sort((a, b) => compareText(b.info.acceptedAt, a.info.acceptedAt) || b.info.version - a.info.version)
    .slice(0, MAX_ENTRIES)
    .flatMap(({ skill, info }) => itemOf(skill, info));
  const newest = [...takedowns(), ...accepted]
    .sort((a, b) => b.date.getTime() - a.date.getTime())
    .slice(0, MAX_ENTRIES);
  const feed = new Feed({
    id: `urn:skill-market:${encodeURIComponent(meta.repository)}`,
    title: withoutControls(meta.title),
    description: common.tagline,
    link: address(local(), meta.repositoryUrl),
    feed: address(local('feed.xml'), ''),
    updated: newest[0]?.date ?? new Date(meta.generatedAt),
    generator: 'Skill Market Forge',
  });
  for (const item of newest) feed.addItem(item);
  return new Response(feed.atom1());
}
