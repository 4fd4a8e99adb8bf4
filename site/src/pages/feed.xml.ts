import { Feed, type Item } from 'feed';
import type { Entry, VersionInfo } from '../../../contract/published/skill.schema.ts';
import { compareText } from '../../../contract/text.ts';
import { meta, readSnapshot } from '../data/published.ts';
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

export function GET(): Response {
  const newest = skills
    .flatMap((skill) => skill.versions.map((info) => ({ skill, info })))
    .sort((a, b) => compareText(b.info.acceptedAt, a.info.acceptedAt) || b.info.version - a.info.version)
    .slice(0, MAX_ENTRIES);
  const feed = new Feed({
    id: `urn:skill-market:${encodeURIComponent(meta.repository)}`,
    title: withoutControls(meta.title),
    description: common.tagline,
    link: address(local(), meta.repositoryUrl),
    feed: address(local('feed.xml'), ''),
    updated: new Date(newest[0]?.info.acceptedAt ?? meta.generatedAt),
    generator: 'Skill Market Forge',
  });
  for (const item of newest.flatMap(({ skill, info }) => itemOf(skill, info))) feed.addItem(item);
  return new Response(feed.atom1());
}
