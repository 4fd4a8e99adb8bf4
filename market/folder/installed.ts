const PARTS = /^---\n(.*?\n)---\n\n(?:> [^\n]*\n){3}(.*)\n---\n\n(?:- [^\n]*\n)+$/s;

/** A SKILL.md as `renderSkillFile` wrote it, without our notice and footer. */
export function partsOfInstalled(installed: string): { frontMatter: string; body: string } {
  const [, frontMatter = '', body = installed] = PARTS.exec(installed) ?? [];
  return { frontMatter, body };
}
