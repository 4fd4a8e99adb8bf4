import { stringify } from 'yaml';
import { PINNED } from './pins.ts';
import type { Setup } from './setup.ts';

/** A missing value compares equal to false in a workflow, so this asks for the word itself. */
export const IS_PUBLIC = "toJSON(github.event.repository.private) == 'false'";
export const IS_PRIVATE = "toJSON(github.event.repository.private) == 'true'";

export const expression = (text: string): string => `\${{ ${text} }}`;
export const scalar = (text: string): string => stringify(text, { lineWidth: 0 }).trim();
export const indent = (text: string, spaces: number): string => text.replace(/^(?=.)/gm, ' '.repeat(spaces));
export const lines = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter((part) => typeof part === 'string').join('\n');

/** By default the newest commit, so that a run that waited does not act on an older configuration. */
export const checkoutStep = (ref = 'github.event.repository.default_branch'): string => `\
- uses: ${PINNED.checkout}
  with:
    ref: ${expression(ref)}
    persist-credentials: false`;

export function forgeStep(
  setup: Setup,
  inputs: Record<string, string>,
  condition?: string,
  id = 'market',
): string {
  return lines(
    `- id: ${id}`,
    condition && `  if: ${condition}`,
    `  uses: ${scalar(setup.action)}${setup.actionVersion ? ` # v${setup.actionVersion}` : ''}`,
    '  with:',
    ...Object.entries({ ...inputs, ...setup.inputs }).map(([name, value]) => `    ${name}: ${scalar(value)}`),
  );
}

/** The part of a job between its conditions and its steps. */
export const jobBasics = (minutes: number, permissions: string[]): string =>
  lines(
    'runs-on: ubuntu-latest',
    `timeout-minutes: ${minutes}`,
    'permissions:',
    indent(permissions.join('\n'), 2),
  );

export const job = (name: string, settings: string, steps: string[]): string =>
  `${name}:\n${indent(`${settings}\nsteps:\n${indent(steps.join('\n'), 2)}`, 2)}`;

export const workflow = (parts: { about: string; name: string; on: string; jobs: string[] }): string => `\
${parts.about.replace(/^/gm, '# ')}
name: ${parts.name}

on:
${indent(parts.on, 2)}

permissions: {}

jobs:
${indent(parts.jobs.join('\n\n'), 2)}
`;
