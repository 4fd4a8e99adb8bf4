import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets the heap reach four times its live size. Only for a process that is the Forge's own. */
export const keepHeapSmall = (): void => setFlagsFromString('--heap-growing-percent=50');
