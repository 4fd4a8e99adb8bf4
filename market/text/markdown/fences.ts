import { closes, type Fence, fenceOf } from './lines.ts';

function scan(lines: readonly string[]): { outside: string[]; open: Fence | null } {
  let open: Fence | null = null;
  const outside = lines.map((line) => {
    if (open) {
      if (closes(line, open)) open = null;
      return '';
    }
    open = fenceOf(line);
    return open ? '' : line;
  });
  return { outside, open };
}

/** The lines with fenced code emptied, found without parsing. Line numbers stay. */
export const outsideFences = (lines: readonly string[]): string[] => scan(lines).outside;

/** The marks that would close a fence that is still open at the end. */
export const unclosedFence = (lines: readonly string[]): string | null => scan(lines).open?.marker ?? null;
