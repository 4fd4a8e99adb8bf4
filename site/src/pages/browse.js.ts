import { earlyScript } from '../lib/early-script.ts';

export const GET = (): Response => new Response(earlyScript);
