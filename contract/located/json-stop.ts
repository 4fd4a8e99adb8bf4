import { messageOf } from '../error.ts';

/** Whether the position parser ran out of text. It may then name the first line, wherever the text ends. */
export const isCutOff = (error: unknown): boolean => messageOf(error).startsWith('Unexpected end of input');

/** The line at which the position parser stopped, if the error says. */
export const stopLine = (text: string, error: unknown): number | undefined =>
  isCutOff(error) ? text.trimEnd().split('\n').length : (error as { line?: number }).line;
