import { parentPort, workerData } from 'node:worker_threads';
import { type ParsedPost, parsePost } from '../../market/thread/parsed-post.ts';
import { withinTime } from '../host/within-time.ts';

parentPort?.on('message', ({ texts, isWanted }: { texts: string[]; isWanted: Int32Array }) => {
  const parsed: ParsedPost[] = [];
  for (const text of texts) {
    parsed.push(parsePost(text, 'body', { ...workerData, withinTime }));
    if (Atomics.load(isWanted, 0)) break;
  }
  parentPort?.postMessage(parsed);
});
