import { parentPort, workerData } from 'node:worker_threads';
import { parsePost } from '../../market/thread/parsed-post.ts';
import { withinTime } from '../host/within-time.ts';

parentPort?.on('message', (texts: string[]) => {
  parentPort?.postMessage(texts.map((text) => parsePost(text, 'body', { ...workerData, withinTime })));
});
