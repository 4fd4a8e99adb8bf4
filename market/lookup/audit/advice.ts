// What to do about an installed copy. People paste these commands, so outside text gets into one only as a plain word.
import type { ReadableStatus } from '../../../contract/published/audit.schema.ts';
import type { Language } from '../../../contract/terms.ts';
import { isInstallable } from '../../ledger/use.ts';
import { addressOf, plainUrl } from '../../text/address.ts';
import { AUDIT_WORDS } from '../../words/tables/audit.ts';
import type { Copy } from './copy.ts';
import type { Verdict } from './judge.ts';

export type PluginClient = 'claude' | 'codex' | 'copilot' | 'gemini';

export interface Installation {
  /** In a home folder, for every project. */
  isGlobal: boolean;
  /** `names` are the folders that lead to it, from where the client keeps its plugins. */
  plugin: { client: PluginClient; names: string[] } | null;
}

/** Where the market's skills are installed from. */
export interface Outlet {
  site: string | null;
  branch: string | null;
}

const word = (text = ''): string => (/^\w[\w./-]{0,200}$/.test(text) ? text : 'NAME');
const SUCCESSOR = /^market\.[a-z0-9가-힣-]+\.(\d+)$/;

const PLUGIN_UPDATES: Record<PluginClient, (names: string[]) => string> = {
  claude: ([market, plugin]) =>
    `claude plugin marketplace update ${word(market)} && claude plugin update ${word(plugin)}@${word(market)}`,
  codex: ([market]) => `codex plugin marketplace upgrade ${word(market)}`,
  copilot: ([market, plugin]) => `copilot plugin update ${word(plugin)}@${word(market)}`,
  gemini: ([extension]) => `gemini extensions update ${word(extension)}`,
};

interface Case {
  copy: Copy;
  installation: Installation;
  status: ReadableStatus;
  outlet: Outlet;
}

function updateCommand({ copy, installation: { isGlobal, plugin }, status, outlet }: Case): string | null {
  if (plugin) return PLUGIN_UPDATES[plugin.client](plugin.names);
  const [repository, name, branch] = [status.repository, copy.name, outlet.branch ?? ''].map(word);
  // `gh skill update` would look on the default branch.
  if (copy.isFromGh && outlet.branch)
    return `gh skill install ${repository} ${name}@${branch} --force${isGlobal ? ' --scope user' : ''}`;
  if (!outlet.site && !outlet.branch) return null;
  const onServer = /^https:\/\/github\.com$/i.test(copy.server)
    ? repository
    : `${plainUrl(copy.server)}/${repository}.git`;
  const source = outlet.site ? addressOf('', outlet.site) : `${onServer}#${branch}`;
  return `npx skills add ${source} --skill ${name}${isGlobal ? ' -g' : ''}`;
}

const discussionOf = ({ copy, status }: Case, number: number): string =>
  plainUrl(`${copy.server}/${status.repository}/discussions/${number}`);

function successorOf(facts: Case, language: Language): string[] {
  const { status, outlet } = facts;
  const [id, number] = SUCCESSOR.exec(status.successor ?? '') ?? [];
  if (!id) return [];
  const words = AUDIT_WORDS[language];
  return [
    outlet.site
      ? words.successorShown(id, `skill-market show ${number} --market ${addressOf('', outlet.site)}`)
      : words.successorAt(id, discussionOf(facts, Number(number))),
  ];
}

export function adviceOn(verdict: Verdict, facts: Case, language: Language): string[] {
  const words = AUDIT_WORDS[language];
  const { version, trustTier } = facts.status;
  const isOffered =
    version !== null &&
    ['active', 'deprecated'].includes(facts.status.status) &&
    isInstallable(trustTier as Parameters<typeof isInstallable>[0]);
  const isBehind = version !== null && verdict.version !== null && verdict.version < version;
  const lines = verdict.cause ? [words.causes[verdict.cause]] : [];
  if (verdict.status === 'deprecated') lines.push(words.deprecated);
  if (verdict.edited && verdict.status !== 'recalled') lines.push(words.edited);
  if (isOffered && (isBehind || verdict.edited || verdict.status === 'recalled')) {
    const say = verdict.edited ? words.restore : words.update;
    lines.push(say(version, updateCommand(facts) ?? discussionOf(facts, facts.copy.number)));
  } else if (isBehind) lines.push(words.notOffered(version));
  return [...lines, ...successorOf(facts, language)];
}
