import { parentPort, workerData } from 'node:worker_threads';
import { readText } from '../../market/reading/reading.ts';
import { withinTime } from '../within-time.ts';

parentPort?.on('message', (texts: string[]) => {
  parentPort?.postMessage(texts.map((text) => readText(text, 'body', { ...workerData, withinTime })));
});
