// The index that `npx skills add` reads: github.com/cloudflare/agent-skills-discovery-rfc
import { SKILL_FILE } from '../../../contract/package.ts';
import type { Files } from '../../../contract/published/publication.ts';
import { sha256 } from '../../../contract/text.ts';
import type { Bundle } from './bundle.ts';
import { AGENT_PATHS } from './paths.ts';
import { toJson, toZip } from './serialize.ts';

const SCHEMA = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';

function artifactOf({ snapshot, files, executable }: Bundle): {
  type: string;
  url: string;
  content: string | Uint8Array;
} {
  const alone = files.size === 1 && files.get(SKILL_FILE);
  return alone
    ? { type: 'skill-md', url: `${snapshot.name}/SKILL.md`, content: alone }
    : { type: 'archive', url: `${snapshot.name}.zip`, content: toZip(files, executable) };
}

export function discoveryFiles(bundles: readonly Bundle[], base = ''): Files {
  const files: Files = new Map();
  const skills = bundles.map((bundle) => {
    const { name } = bundle.snapshot;
    const { type, url, content } = artifactOf(bundle);
    // Only SKILL.md is served loose: a page or a picture could run on the owner's origin.
    files.set(AGENT_PATHS.skill(name, base), bundle.files.get(SKILL_FILE) ?? '');
    files.set(AGENT_PATHS.beside(url, base), content);
    return { name, type, description: bundle.description, url, digest: `sha256:${sha256(content)}` };
  });
  return files.set(AGENT_PATHS.index(base), toJson({ $schema: SCHEMA, skills }));
}
