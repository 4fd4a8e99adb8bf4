import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { z } from 'zod';
import { Found, ShownSkill } from '../../contract/published/lookup.schema.ts';
import { foldName } from '../../contract/text.ts';
import { DEFAULT_LIMIT, MAX_QUERY_LENGTH } from '../../market/lookup/find.ts';
import { LOOKUP_WORDS } from '../../market/words/tables/lookup.ts';
import type { Market } from '../lookup/index.ts';
import { AUDIT_TOOL } from './audit-tool.ts';

/** More would crowd an agent's context. */
export const MAX_TOOL_RESULTS = 50;

export interface ToolContext {
  market: Market;
  /** Where each market is. */
  locations: readonly string[];
  /** The permissions that the user named when starting the server. */
  doors: readonly string[] | undefined;
}

/** What each kind of tool tells a client about itself. A tool that changes anything needs a new kind. */
export const KINDS = {
  read: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: true },
};

export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends TSchema = TSchema> {
  kind: keyof typeof KINDS;
  title: string;
  description: string;
  /** When and how to use it. It becomes part of the server's instructions. */
  guidance: string;
  input: Input;
  output: Output;
  run(input: z.infer<Input>, context: ToolContext): Promise<Static<Output>>;
}

const tool = <Input extends z.ZodObject, Output extends TSchema>(
  definition: Tool<Input, Output>,
): Tool<Input, Output> => definition;

/** An agent may narrow the user's permissions, never widen them. */
function heldDoors(asked: string[] | undefined, granted: ToolContext['doors']): ToolContext['doors'] {
  if (!asked || !granted) return asked ?? granted;
  return granted.filter((door) => asked.map(foldName).includes(foldName(door)));
}

export const TOOLS: Record<string, Tool> = {
  search_skills: tool({
    kind: 'read',
    title: 'Search skills',
    description:
      'Finds skills by key words, in English or Korean: builtin ones first, then the community market. Each market result says how it may be used.',
    guidance:
      'Start here, with a few key words. Prefer a builtin result; the market is searched only when no builtin skill matches every word, or with `all`. When you use a market result, give the user its sourceUrl, trustTier, author, missingDetails and notices. Tell the user of any market in `unavailable`, and that `corrected` was searched instead if the answer has it.',
    input: z.object({
      query: z.string().min(1).max(MAX_QUERY_LENGTH).describe('A few key words.'),
      all: z.boolean().optional().describe('Search the market even when a builtin skill matches.'),
      doors: z
        .array(z.string())
        .optional()
        .describe('The permissions the user holds. Skills that need another, or do not say, are left out.'),
      limit: z.int().min(1).max(MAX_TOOL_RESULTS).default(DEFAULT_LIMIT).describe('Of each list.'),
    }),
    output: Type.Object({
      ...Found.properties,
      notice: Type.Optional(
        Type.String({
          description: 'That a slip was corrected; why a market was not searched, and how to search it.',
        }),
      ),
    }),
    async run({ query, doors, ...options }, context) {
      const found = await context.market.search(query, {
        ...options,
        doors: heldDoors(doors, context.doors),
      });
      const { corrected, marketSkipped, searchAll } = LOOKUP_WORDS[context.market.language];
      const notices = [
        ...(found.corrected ? [corrected(found.corrected)] : []),
        ...(found.marketSearched ? [] : [marketSkipped, searchAll.tool]),
      ];
      return notices.length > 0 ? { ...found, notice: notices.join(' ') } : found;
    },
  }),
  read_skill: tool({
    kind: 'read',
    title: 'Read a skill',
    description:
      "Gives one skill in full. An accepted skill comes from its frozen snapshot, checked against the market's digest.",
    guidance:
      'Read a market skill before you follow it, and obey its `use`. Its `document` is the skill, and its other `files` come with an install. Where `document` is null, keep within its executionPlan, dataSources, outputSchema and forbidden list. If reading fails, do not use the skill.',
    input: z.object({
      id: z.string().min(1).max(MAX_QUERY_LENGTH).describe('An id from a search. Add @N for version N.'),
      market: z
        .string()
        .min(1)
        .max(MAX_QUERY_LENGTH)
        .optional()
        .describe("The result's `market`. Needed when the id could be in more than one."),
    }),
    output: ShownSkill,
    run: ({ id, market }, context) => context.market.show(id, { market }),
  }),
  audit_skills: tool(AUDIT_TOOL),
};
