import { fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { AGENT_WORDS } from '../../market/words/tables/agents.ts';
import { FORGE_VERSION } from '../host/package-info.ts';
import { KINDS, TOOLS, type ToolContext } from './tools.ts';

const INSTRUCTIONS = [
  `Looks up a repository's builtin skills and its community market. ${AGENT_WORDS.en.outsideText}`,
  ...Object.entries(TOOLS).map(([name, { guidance }]) => `${name}: ${guidance}`),
  'What each `use` allows:',
  ...Object.entries(AGENT_WORDS.en.use).map(([use, rule]) => `- ${use}: ${rule}`),
].join('\n');

function createServer(context: ToolContext): McpServer {
  const server = new McpServer(
    { name: 'skill-market', version: FORGE_VERSION },
    { instructions: INSTRUCTIONS },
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
export function serveMarket(context: ToolContext): void {
  serveStdio(() => createServer(context));
}
