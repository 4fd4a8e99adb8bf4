import { type Logger, pino } from 'pino';
import { messageOf } from '../../contract/error.ts';
import { print } from '../host/output.ts';

/** One JSON object a line. Probot hangs whole deliveries on its errors, and those hold unscreened posts. */
export const createLog = (level: string): Logger =>
  pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: messageOf },
      redact: { paths: ['event', 'payload'], remove: true },
    },
    { write: (line) => print(line.trimEnd()) },
  );
