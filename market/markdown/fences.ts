const FENCE = /^ {0,3}(`{3,}|~{3,})/;

/** The lines with fenced code emptied, found without parsing. Line numbers stay. */
export function outsideFences(lines: readonly string[]): string[] {
  let open: string | null = null;
  return lines.map((line) => {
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
}
