// The rules of a v3 manifest's sheet that a schema cannot state.

import { MAX_DASHBOARD_CELLS } from '../../../contract/pack/terms.ts';
import type { Json } from './json-block.ts';
import { objectOf, objectsOf } from './values.ts';

export function checkSheet({ value, flag }: Json): void {
  if (objectOf(value.runtime).kind === 'browser-static') {
    if ('sheet' in value) flag('SHEET_NOT_ALLOWED', ['sheet'], 'unwanted');
    return;
  }
  const sheet = objectOf(value.sheet);
  if (sheet.built_by_script === true) return;
  for (const [index, tab] of objectsOf(sheet.tabs).entries()) {
    const { layout, range, header_from: from, header_row: row } = tab;
    if (layout === 'dashboard' && typeof range === 'string' && !isDashboardRange(range)) {
      flag('SHEET_INVALID', ['sheet', 'tabs', index, 'range']);
    }
    if (typeof from === 'number' && typeof row === 'number' && from > row) {
      flag('SHEET_INVALID', ['sheet', 'tabs', index, 'header_from'], 'tooHigh', row);
    }
  }
}

const RANGE = /^([A-Z]{1,3})([1-9]\d*):([A-Z]{1,3})([1-9]\d*)$/;

const columnNumber = (letters = ''): number =>
  [...letters].reduce((number, letter) => number * 26 + Number.parseInt(letter, 36) - 9, 0);

function isDashboardRange(range: string): boolean {
  const [, left, top, right, bottom] = RANGE.exec(range) ?? [];
  const columns = columnNumber(right) - columnNumber(left) + 1;
  const rows = Number(bottom) - Number(top) + 1;
  return columns > 0 && rows > 0 && columns * rows <= MAX_DASHBOARD_CELLS;
}
