// GitHub refuses the whole schedule if it calls a workflow that takes no call, or grants one less than it asks for.
import { parse } from 'yaml';

type Permissions = string | Record<string, string> | undefined;

interface Called {
  on: unknown;
  permissions: Permissions;
  jobs: Record<string, { permissions: Permissions }>;
}

/**
 * What the caller of an edited workflow must grant, as lines or as one word. Null if it cannot be called.
 * `usual` goes to a job that names no permissions, and so takes its caller's.
 */
export function permissionsToCall(text: string, usual: string[]): string[] | 'write-all' | null {
  try {
    const { on, permissions, jobs }: Called = parse(text);
    if (!JSON.stringify(on).includes('"workflow_call"')) return null;
    const asked = [permissions, ...Object.values(jobs).map((job) => job.permissions)];
    const inherits = !permissions && asked.slice(1).includes(undefined);
    // Only this covers read-all beside a write. It is a ceiling, unless a job would take it whole.
    if (asked.some((each) => typeof each === 'string')) return inherits ? null : 'write-all';
    const lines = new Set([
      ...(inherits ? usual : []),
      ...asked.flatMap((each) => Object.entries(each ?? {}).map((entry) => entry.join(': '))),
    ]);
    const needed = [...lines].filter((line) =>
      line.endsWith(': read') ? !lines.has(line.replace(/read$/, 'write')) : /^[\w-]+: write$/.test(line),
    );
    return [...new Set([...usual.filter((line) => needed.includes(line)), ...needed])];
  } catch {
    return null;
  }
}
