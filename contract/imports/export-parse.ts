import type { Finding } from '../located/finding.ts';
import { readJson } from '../located/json.ts';
import { fault, type Located, locateFaults, type Path, quoted } from '../located/located.ts';
import type { Export, ExportedComment, Listed } from './export.schema.ts';
import { isExport } from './export.validators.ts';
import { isRole } from './roles.ts';

const TIME = 'a time with its zone, such as "2026-05-14T04:14:53Z"';

const EXPECTED: Record<string, string> = {
  repository: 'OWNER/NAME, such as "acme/widgets"',
  number: 'a whole number from 1 up',
  upvoteCount: 'a whole number from 0 up',
  url: 'an address that starts with https://',
  category: 'like {"name": "Skill Market"}',
  author: 'null, or like {"login": "ana"}',
  discussions: 'a list',
  comments: 'like {"nodes": [...]}',
  replies: 'like {"nodes": [...]}',
  createdAt: TIME,
  updatedAt: TIME,
  lastEditedAt: TIME,
  deletedAt: TIME,
};

export const itemsIn = <T>(list: Listed<T> | null | undefined): T[] =>
  Array.isArray(list) ? list : (list?.nodes ?? []);

/** Whether the export says what the list holds, if only that it is empty. `jq` writes null for what it lacks. */
export const isGiven = (list: Listed<unknown> | null | undefined): boolean =>
  Array.isArray(list) || Boolean(list?.nodes) || list?.totalCount === 0;

/** The key that shows a list to be cut short, and how. */
function shortfallOf(list: Exclude<Listed<unknown>, unknown[]>): [Path, string] | null {
  const { nodes, totalCount, pageInfo } = list;
  const count = nodes?.length ?? 0;
  if (pageInfo?.hasNextPage) return [['pageInfo', 'hasNextPage'], 'hasNextPage is true'];
  if ((totalCount ?? 0) > count) return [['totalCount'], `totalCount is ${totalCount}, but it has ${count}`];
  if (totalCount === count) return null;
  if (pageInfo?.hasPreviousPage) return [['pageInfo', 'hasPreviousPage'], 'hasPreviousPage is true'];
  return nodes === null ? [['nodes'], 'nodes is null'] : null;
}

/** GraphQL gives null for a node that it failed to load. */
const A_NODE = 'an object. A null there means that the list is cut short: export it again';

export function parseExport(text: string, file: string): { exported: Export | null; findings: Finding[] } {
  const { located, findings: unread } = readJson(text, file);
  if (!located) return { exported: null, findings: unread };
  const { value } = located;
  if (!isExport(value)) {
    const expectedAt = (path: Path): string | undefined =>
      path[0] === 'permissions'
        ? undefined
        : /^\d+$/.test(path.at(-1) ?? '')
          ? A_NODE
          : EXPECTED[path.at(-1) ?? ''];
    return {
      exported: null,
      findings: locateFaults(located, isExport.errors, { subject: 'The export', expectedAt }),
    };
  }
  const findings = [...unread, ...new Inspection(located).run(value)];
  return { exported: findings.length > 0 ? null : value, findings };
}

/** The faults that a schema cannot state. Each would make the market lose or mix up posts. */
class Inspection {
  readonly #located: Located;
  readonly #findings: Finding[] = [];

  constructor(located: Located) {
    this.#located = located;
  }

  run({ discussions, permissions }: Export): Finding[] {
    for (const [login, role] of Object.entries(permissions ?? {})) {
      if (isRole(role)) continue;
      const message = `${quoted(role)} is not a role. Use admin, maintain, write, triage, read or none.`;
      this.#report(['permissions', login], 'wrong-value', message);
    }
    if (!Array.isArray(discussions) && !discussions.nodes) {
      this.#report(['discussions'], 'wrong-type', 'discussions must be a list.');
    }
    const numbers = new Set<unknown>();
    for (const [discussion, path] of this.#entries(discussions, ['discussions'])) {
      this.#once(numbers, discussion.number, [...path, 'number'], `Discussion ${discussion.number}`);
      this.#comments(discussion.comments, [...path, 'comments'], new Set());
    }
    return this.#findings;
  }

  #comments(list: Listed<ExportedComment> | null | undefined, listPath: Path, ids: Set<unknown>): void {
    for (const [comment, path] of this.#entries(list, listPath)) {
      if (comment.id)
        this.#once(ids, String(comment.id), [...path, 'id'], `Comment ${quoted(String(comment.id))}`);
      this.#comments(comment.replies, [...path, 'replies'], ids);
    }
  }

  #entries<T>(list: Listed<T> | null | undefined, path: Path): [T, Path][] {
    const bare = !list || Array.isArray(list);
    const shortfall = bare ? null : shortfallOf(list);
    if (shortfall) {
      const [key, sign] = shortfall;
      const message = `The list of ${path.at(-1)} is cut short: ${sign}. Export every page, or what is missing would count as deleted.`;
      this.#report([...path, ...key], 'incomplete', message);
    }
    return itemsIn(list).map((item, index) => [item, [...path, ...(bare ? [] : ['nodes']), String(index)]]);
  }

  #once(seen: Set<unknown>, key: unknown, path: Path, name: string): void {
    if (seen.has(key)) this.#report(path, 'duplicate', `${name} is given twice. Keep one of them.`);
    seen.add(key);
  }

  #report(path: Path, code: string, message: string): void {
    this.#findings.push(fault(this.#located.file, this.#located.lineOf(path), code, message));
  }
}
