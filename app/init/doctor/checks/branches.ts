// Rulesets and classic protection both apply to a branch, and take different permissions to read.
import { type Finding, fix, note, ok, unchecked } from '../finding.ts';
import { encodePath, isNotFound, type Rest, Unseen } from '../reader.ts';
import type { Subject } from '../subject.ts';

type Rule = Rest['repository-rule-detailed'];
type Protection = Rest['branch-protection'];

/** The Forge pushes unsigned commits straight to the branch. */
const REFUSING = [
  'update',
  'pull_request',
  'required_status_checks',
  'required_signatures',
  'required_deployments',
  'merge_queue',
  'workflows',
  'code_scanning',
];
const HARMLESS = [
  'creation',
  'deletion',
  'non_fast_forward',
  'required_linear_history',
  'copilot_code_review',
];

export async function checkBranches(subject: Subject): Promise<Finding[]> {
  const { words, home } = subject;
  const { stateBranch, installBranch } = await subject.installed();
  const install = installBranch ?? (await subject.manifest())?.install?.branch;
  const each = (install ? [stateBranch, install] : [stateBranch]).flatMap((branch) => [
    subject.attempt(words.rules.of(branch), () => rulesets(subject, branch), `${home}/settings/rules`),
    subject.attempt(words.protection.of(branch), () => classic(subject, branch), `${home}/settings/branches`),
  ]);
  const guard = subject.attempt(words.guard.of(stateBranch), () => guarding(subject, stateBranch));
  return (await Promise.all([...each, guard])).flat();
}

/** GitHub's answer for a private repository on a free plan, where no rule is enforced. */
const isOutsidePlan = (error: unknown): boolean =>
  error instanceof Unseen && error.status === 403 && /Upgrade to GitHub/i.test(error.message);

const rulesOf = ({ github }: Subject, branch: string): Promise<Rule[] | null> =>
  github.list<Rule>(`/rules/branches/${encodeURIComponent(branch)}`, 'Metadata').catch((error) => {
    if (isOutsidePlan(error)) return null;
    throw error;
  });

/** Null if there is none. */
async function protectionOf({ github }: Subject, branch: string): Promise<Protection | null> {
  if (!(await github.branch(branch))?.protected) return null;
  // A ruleset makes a branch `protected` too. Only an admin is told so in these words.
  return github
    .get<Protection>(`/branches/${encodePath(branch)}/protection`, 'Administration')
    .catch((error) => {
      if (isOutsidePlan(error) || (isNotFound(error) && /Branch not protected/i.test(error.message)))
        return null;
      throw error;
    });
}

async function rulesets(subject: Subject, branch: string): Promise<Finding | Finding[]> {
  const { github, words, home } = subject;
  const rules = await rulesOf(subject, branch);
  if (!rules) return note(words.rules.outsidePlan(branch));
  const isBarred = rules.some(({ type }) => type === 'creation') && !(await github.branch(branch));
  const refuses = (type: string): boolean => REFUSING.includes(type) || (isBarred && type === 'creation');
  const doubtful = rules.filter(({ type }) => refuses(type) || !HARMLESS.includes(type));
  if (doubtful.length === 0) return ok(words.rules.none(branch));

  const { app } = await subject.installed();
  const judge = async (id: Rule['ruleset_id']): Promise<Finding> => {
    const types = doubtful.filter((rule) => rule.ruleset_id === id).map(({ type }) => type);
    const url = `${home}/rules/${id ?? ''}`;
    const refusing = types.filter(refuses);
    if (refusing.length === 0) return unchecked(words.rules.depends(branch, types), url);
    return app && (await appMayBypass(subject, id))
      ? unchecked(words.rules.unlessBypassed(branch, refusing), url)
      : fix(words.rules.refuses(branch, refusing), url);
  };
  return Promise.all([...new Set(doubtful.map((rule) => rule.ruleset_id))].map(judge));
}

/** A workflow's token bypasses no ruleset, but an app can. Only those who may edit a ruleset see who does. */
async function appMayBypass({ github }: Subject, id: Rule['ruleset_id']): Promise<boolean> {
  const ruleset = await github
    .get<Rest['repository-ruleset']>(`/rulesets/${id}`, 'Metadata')
    .catch(() => null);
  return (
    ruleset?.bypass_actors?.some(
      (actor) => actor.actor_type === 'Integration' && actor.bypass_mode !== 'pull_request',
    ) ?? true
  );
}

async function classic(subject: Subject, branch: string): Promise<Finding> {
  const { github, words, home } = subject;
  const url = `${home}/settings/branches`;
  if (!(await github.branch(branch))) return unchecked(words.protection.noBranch(branch), url);
  const protection = await protectionOf(subject, branch);
  const {
    required_pull_request_reviews: reviews,
    required_status_checks: checks,
    restrictions,
  } = protection ?? {};
  // Each setting that is on, with the apps that it lets through.
  const settings = Object.entries({
    required_pull_request_reviews: reviews && (reviews.bypass_pull_request_allowances?.apps ?? []),
    restrictions: restrictions?.apps,
    required_status_checks: (checks?.contexts?.length || checks?.checks?.length) && [],
    required_signatures: protection?.required_signatures?.enabled && [],
    lock_branch: protection?.lock_branch?.enabled && [],
  }).flatMap(([name, apps]) => (apps ? { name, apps } : []));
  if (settings.length === 0) return ok(words.protection.none(branch));
  const { app } = await subject.installed();
  const refusing = settings.filter(
    ({ apps }) => !apps.some((each) => app || each?.slug === 'github-actions'),
  );
  const names = (list: typeof settings): string[] => list.map(({ name }) => name);
  return refusing.length > 0
    ? fix(words.protection.refuses(branch, names(refusing)), url)
    : unchecked(words.rules.unlessBypassed(branch, names(settings)), url);
}

/** The state branch is the only record of the market. */
async function guarding(subject: Subject, branch: string): Promise<Finding> {
  const { words, home } = subject;
  const rules = await rulesOf(subject, branch);
  if (!rules) return note(words.guard.outsidePlan(branch));
  const lacks = (type: string): boolean => !rules.some((rule) => rule.type === type);
  const protection =
    lacks('deletion') || lacks('non_fast_forward') ? await protectionOf(subject, branch) : null;
  const deleted = lacks('deletion') && (!protection || protection.allow_deletions?.enabled === true);
  const forced =
    lacks('non_fast_forward') && (!protection || protection.allow_force_pushes?.enabled === true);
  return deleted || forced
    ? note(words.guard.open(branch, deleted, forced), `${home}/settings/rules`)
    : ok(words.guard.guarded(branch));
}
