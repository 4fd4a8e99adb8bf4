import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { MAX_SUMMARY_BYTES } from '../../market/text/markdown/limits.ts';
import { inert } from '../host/output.ts';

const CUT_NOTE = '\n\nThe summary is cut here, at the size that GitHub allows. The log has all of it.\n';

export const reportError = (message: string): void => core.setFailed(inert(message));
export const reportWarning = (message: string): void => core.warning(inert(message));

/** Cut at a line's end, so that no code span is left open. */
export function fitSummary(markdown: string): string {
  const bytes = Buffer.from(`${markdown}\n`);
  if (bytes.length <= MAX_SUMMARY_BYTES) return bytes.toString();
  const end = bytes.lastIndexOf('\n', MAX_SUMMARY_BYTES - CUT_NOTE.length);
  return bytes.toString('utf8', 0, end) + CUT_NOTE;
}

export function writeSummary(markdown: string): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) appendFileSync(path, fitSummary(markdown));
}
