// A report as GitHub shows it: workflow commands and a job summary, or a check run.
import { appendFile } from 'node:fs/promises';
import type { Finding } from '../../contract/located/finding.ts';
import { shorten, toBytes } from '../../contract/text.ts';
import { fenced, paragraphs } from '../../market/text/markdown/builder.ts';
import { MAX_SUMMARY_BYTES } from '../../market/text/markdown/limits.ts';
import { inert, print } from '../host/output.ts';
import { relativePath } from '../host/relative-path.ts';
import type { CheckReport } from './files.ts';
import { holds } from './paths.ts';
import { findingLine, findingsOf, headline } from './text.ts';

/** GitHub's limits: annotations of one level in a step, and in one request for a check run. */
export const MAX_ANNOTATIONS_A_LEVEL = 10;
export const MAX_ANNOTATIONS_A_REQUEST = 50;
const MAX_MESSAGE_LENGTH = 4000;
/** Kept for a job summary's own headings and fences. */
const FRAME_BYTES = 48 * 1024;
const MAX_CHECK_SUMMARY_BYTES = 60_000;

const escaped = (text: string, marks: RegExp): string => inert(text).replace(marks, encodeURIComponent);

function repositoryPath(file = ''): string {
  return holds('.', file) ? relativePath('.', file) : file;
}

export function workflowCommand({ severity, file, line, code, message }: Finding): string {
  const properties = Object.entries({ file: repositoryPath(file), line: String(line), title: code })
    .map(([name, value]) => `${name}=${escaped(value, /[%\n:,]/g)}`)
    .join(',');
  return `::${severity} ${properties}::${escaped(shorten(message, MAX_MESSAGE_LENGTH), /[%\n]/g)}`;
}

/** The findings that a step can annotate, and those that GitHub would drop. */
function splitAtLimit(report: CheckReport): { annotated: Finding[]; rest: Finding[] } {
  const seen = { error: 0, warning: 0 };
  const split: ReturnType<typeof splitAtLimit> = { annotated: [], rest: [] };
  for (const finding of findingsOf(report)) {
    split[++seen[finding.severity] <= MAX_ANNOTATIONS_A_LEVEL ? 'annotated' : 'rest'].push(finding);
  }
  return split;
}

function listing(findings: readonly Finding[], room: number): string {
  const lines: string[] = [];
  let left = room;
  for (const finding of findings) {
    const line = findingLine(finding);
    left -= toBytes(line).length + 1;
    if (left < 0) break;
    lines.push(line);
  }
  const more = findings.length - lines.length;
  return paragraphs(
    lines.length > 0 && fenced(lines.join('\n')),
    more > 0 && `${more} more do not fit here. Run \`skill-market check\` to see all.`,
  );
}

export function jobSummary(report: CheckReport): string {
  const { annotated, rest } = splitAtLimit(report);
  return `${paragraphs(
    '## Skill market check',
    `${headline(report)}.`,
    listing(annotated, MAX_CHECK_SUMMARY_BYTES),
    rest.length > 0 &&
      `GitHub annotates only ${MAX_ANNOTATIONS_A_LEVEL} findings of each level. These are the rest:`,
    listing(rest, MAX_SUMMARY_BYTES - FRAME_BYTES - MAX_CHECK_SUMMARY_BYTES),
  )}\n`;
}

/** Annotates what a step may, logs the rest, and adds to the job summary if there is one. */
export async function printForGitHub(
  report: CheckReport,
  env: NodeJS.ProcessEnv = process.env,
): Promise<void> {
  const { annotated, rest } = splitAtLimit(report);
  // These are meant as commands, so they go around `print`. Their parts are inert already.
  for (const finding of annotated) process.stdout.write(`${workflowCommand(finding)}\n`);
  print([...rest.map(findingLine), `${headline(report)}.`].join('\n'));
  if (env.GITHUB_STEP_SUMMARY) await appendFile(env.GITHUB_STEP_SUMMARY, jobSummary(report));
}

interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'failure' | 'warning';
  title: string;
  message: string;
}

export interface CheckRun {
  conclusion: 'success' | 'failure';
  title: string;
  summary: string;
  /** One list for each request. There is always a first, if only an empty one. */
  batches: Annotation[][];
}

export function checkRunOf(report: CheckReport): CheckRun {
  const findings = findingsOf(report);
  const annotations = findings.map(
    ({ file = '', line, severity, code, message }): Annotation => ({
      path: file,
      start_line: line,
      end_line: line,
      annotation_level: severity === 'error' ? 'failure' : 'warning',
      title: code,
      message: shorten(message, MAX_MESSAGE_LENGTH),
    }),
  );
  const length = Math.max(1, Math.ceil(annotations.length / MAX_ANNOTATIONS_A_REQUEST));
  return {
    conclusion: report.ok ? 'success' : 'failure',
    title: headline(report),
    summary: paragraphs(`${headline(report)}.`, listing(findings, MAX_CHECK_SUMMARY_BYTES)),
    batches: Array.from({ length }, () => annotations.splice(0, MAX_ANNOTATIONS_A_REQUEST)),
  };
}
