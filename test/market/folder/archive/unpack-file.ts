// Unpacks one zip in a process of its own. Buffers lie outside the heap that a flag can cap, so it prints its growth.
import { readFileSync } from 'node:fs';
import { unpackZip } from '../../../../market/folder/archive/zip.ts';

const before = process.resourceUsage().maxRSS;
const { problem } = await unpackZip(readFileSync(process.argv[2]));
const grownMb = (process.resourceUsage().maxRSS - before) / 1024;
console.log(JSON.stringify({ outcome: problem?.code ?? 'accepted', grownMb }));
