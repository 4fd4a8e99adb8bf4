import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { parse } from 'yaml';
import { cleanEnv, ROOT, testDir } from './cli.ts';

/** Every program of that name on the PATH, in order. */
export const programsOnPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .filter(existsSync);

const majorOf = (node) =>
  Number.parseInt(execFileSync(node, ['--version'], { encoding: 'utf8' }).slice(1), 10);

/** What stands in for actions/setup-node. */
export const NODE_24 = [process.execPath, ...programsOnPath('node')].find((node) => majorOf(node) >= 24);

/** A copy of the Action as a runner downloads it. `installed` lends it this checkout's libraries. */
export function downloadAction({ installed }) {
  const dir = testDir();
  for (const path of [
    'action.yml',
    'package.json',
    'package-lock.json',
    'app',
    'contract',
    'market',
    'site',
  ]) {
    cpSync(join(ROOT, path), join(dir, path), {
      recursive: true,
      filter: (source) => !/\/site\/(node_modules|\.astro|dist)$/.test(source),
    });
  }
  if (installed) symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'));
  return dir;
}

/** The expressions that action.yml uses: values, `a || b`, comparisons with a text, and `always()`. */
function evaluate(expression, context) {
  if (expression === 'always()') return true;
  if (expression.includes('||')) {
    return expression.split(' || ').reduce((found, part) => found || evaluate(part, context), '');
  }
  const [, left, operator, right] = /^([\w.-]+)(?: ([=!]=) '(.*)')?$/.exec(expression);
  const value = left.split('.').reduce((object, key) => object?.[key], context) ?? '';
  return operator ? (value === right) === (operator === '==') : value;
}

const expand = (text, context) =>
  text.replace(/\$\{\{ (.*?) \}\}/g, (_all, inner) => evaluate(inner, context));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object ?? {}).map(([key, value]) => [key, change(value, key)]));

const parseOutputs = (text) =>
  Object.fromEntries(
    [...text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n([\s\S]*?)\n\3)$/gm)].map(([, name, line, , block]) => [
      name,
      line ?? block,
    ]),
  );

const runBash = (script, options) =>
  new Promise((resolve) => {
    execFile(
      'bash',
      ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script],
      options,
      (error, stdout, stderr) => resolve({ ok: !error, log: stdout + stderr }),
    );
  });

/** Runs the steps of action.yml as a runner does. Gives {ok, log, outputs, summary, path}. */
export async function runAction(actionPath, { workspace, eventName, event = {}, inputs = {}, env = {} }) {
  const action = parse(readFileSync(join(actionPath, 'action.yml'), 'utf8'));
  const { GITHUB_TOKEN: token, ...jobEnv } = env;
  const context = { github: { token }, steps: {} };
  context.inputs = mapValues(action.inputs, (input, name) => inputs[name] ?? expand(input.default, context));
  const temp = testDir({ 'event.json': JSON.stringify(event) });
  const result = { ok: true, log: '', summary: '', path: env.PATH ?? process.env.PATH };
  const addPath = (folder) => {
    result.path = [folder, result.path].join(delimiter);
  };

  for (const [index, step] of action.runs.steps.entries()) {
    if (step.if !== 'always()' && !(result.ok && (!step.if || evaluate(step.if, context)))) continue;
    if (step.uses?.startsWith('actions/setup-node@')) {
      addPath(dirname(NODE_24));
      continue;
    }
    mkdirSync(join(temp, `${index}`));
    const files = mapValues({ GITHUB_OUTPUT: '', GITHUB_PATH: '', GITHUB_STEP_SUMMARY: '' }, (_empty, name) =>
      join(temp, `${index}`, name),
    );
    for (const file of Object.values(files)) writeFileSync(file, '');
    const { ok, log } = await runBash(step.run, {
      cwd: workspace,
      env: cleanEnv({
        ...jobEnv,
        ...files,
        ...mapValues(step.env, (value) => expand(value, context)),
        PATH: result.path,
        RUNNER_TEMP: temp,
        GITHUB_ACTIONS: 'true',
        GITHUB_ACTION_PATH: actionPath,
        GITHUB_WORKSPACE: workspace,
        GITHUB_EVENT_NAME: eventName,
        GITHUB_EVENT_PATH: join(temp, 'event.json'),
      }),
    });
    const written = mapValues(files, (file) => readFileSync(file, 'utf8'));
    context.steps[step.id] = { outputs: parseOutputs(written.GITHUB_OUTPUT) };
    written.GITHUB_PATH.split('\n').filter(Boolean).forEach(addPath);
    result.ok &&= ok;
    result.log += log;
    result.summary += written.GITHUB_STEP_SUMMARY;
  }
  return { ...result, outputs: mapValues(action.outputs, ({ value }) => expand(value, context)) };
}
