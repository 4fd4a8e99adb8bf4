import { fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { SkillsExtension } from '@modelcontextprotocol/server/ext/skills';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { AGENT_WORDS } from '../../market/words/tables/agents.ts';
import { FORGE_VERSION } from '../host/package-info.ts';
import { marketOf } from '../lookup/index.ts';
import type { Sources } from '../lookup/sources.ts';
import { skillSource } from './skills.ts';
import { KINDS, TOOLS, type ToolContext } from './tools.ts';

const INSTRUCTIONS = [
  `Looks up a repository's builtin skills and its community market. ${AGENT_WORDS.en.outsideText}`,
  ...Object.entries(TOOLS).map(([name, { guidance }]) => `${name}: ${guidance}`),
  'What each `use` allows:',
  ...Object.entries(AGENT_WORDS.en.use).map(([use, rule]) => `- ${use}: ${rule}`),
].join('\n');

function createServer(context: ToolContext, skills: SkillsExtension): McpServer {
  const server = new McpServer(
    { name: 'skill-market', version: FORGE_VERSION },
    { instructions: INSTRUCTIONS, extensions: [skills] },
  );
  for (const [name, { kind, title, description, input, output, run }] of Object.entries(TOOLS)) {
    server.registerTool(
      name,
      {
        title,
        description,
        inputSchema: input,
        outputSchema: fromJsonSchema(output),
        annotations: KINDS[kind],
      },
      async (args) => {
        const answer = await run(args, context);
        return { content: [{ type: 'text', text: JSON.stringify(answer) }], structuredContent: answer };
      },
    );
  }
  return server;
}

/** Stdout is the wire from here on. */
export function serveMarket(sources: Sources, doors: ToolContext['doors']): void {
  const context = { market: marketOf(sources), locations: sources.all.map(({ name }) => name), doors };
  const skills = new SkillsExtension({ source: skillSource(sources, doors) });
  serveStdio(() => createServer(context, skills));
}
