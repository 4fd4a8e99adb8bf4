const FENCE = /^ {0,3}(`{3,}|~{3,})/;

function scan(lines: readonly string[]): { outside: string[]; open: string | null } {
  let open: string | null = null;
  const outside = lines.map((line) => {
    const match = FENCE.exec(line);
    const fence = match?.[1] ?? '';
    const rest = match ? line.slice(match[0].length) : '';
    if (open !== null) {
      if (fence.startsWith(open) && rest.trim() === '') open = null;
      return '';
    }
    if (!fence || (fence.startsWith('`') && rest.includes('`'))) return line;
    open = fence;
    return '';
  });
  return { outside, open };
}

/** The lines with fenced code emptied, found without parsing. Line numbers stay. */
export const outsideFences = (lines: readonly string[]): string[] => scan(lines).outside;

/** The marks that would close a fence that is still open at the end. */
export const unclosedFence = (lines: readonly string[]): string | null => scan(lines).open;
