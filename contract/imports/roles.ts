// GitHub's roles, by their REST and GraphQL names, as its API and an export give them.
import { foldName } from '../text.ts';

const WRITING = ['admin', 'maintain', 'write', 'push'];
const READING = ['triage', 'read', 'pull', 'none'];

export const mayWrite = (role: string): boolean => WRITING.includes(foldName(role));

export const isRole = (role: string): boolean => mayWrite(role) || READING.includes(foldName(role));
