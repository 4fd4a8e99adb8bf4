import { createPrivateKey } from 'node:crypto';
import { getPrivateKey } from '@probot/get-private-key';
import { Cron } from 'croner';
import { ForgeError } from '../../contract/error.ts';
import { type GitHubEnvironment, githubEnvironment } from '../sources/github/environment.ts';

type Environment = Record<string, string | undefined>;

export interface ServerOptions {
  appId: number;
  privateKey: string;
  secret: string;
  port: number;
  host: string | undefined;
  redisUrl: string | undefined;
  logLevel: string;
  /** When the full sync runs: a cron pattern, in UTC. */
  schedule: string;
  lockMs: number;
  github: Omit<GitHubEnvironment, 'token'>;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal'];

const isBetween = (text: string, least: number, most: number): boolean =>
  /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;

function isSchedule(pattern: string): boolean {
  try {
    return new Cron(pattern).nextRun() !== null;
  } catch {
    return false;
  }
}

const VARIABLES = {
  WEBHOOK_SECRET: {
    otherwise: '',
    // Probot falls back to "development", with which anyone could sign a delivery.
    isRight: (text) => text !== '' && text !== 'development',
    fix: `the webhook secret of your GitHub App, and not "development". "openssl rand -hex 32" makes one`,
  },
  APP_ID: {
    otherwise: '',
    isRight: (text) => isBetween(text, 1, Number.MAX_SAFE_INTEGER),
    fix: "the number shown as App ID in your GitHub App's settings",
  },
  PORT: {
    otherwise: '3000',
    isRight: (text) => isBetween(text, 0, 65_535),
    fix: 'a port number, such as 3000',
  },
  REDIS_URL: {
    otherwise: '',
    isRight: (text) => text === '' || (/^rediss?:\/\//.test(text) && URL.canParse(text)),
    fix: 'an address such as redis://localhost:6379',
  },
  LOG_LEVEL: {
    otherwise: 'info',
    isRight: (text) => LOG_LEVELS.includes(text),
    fix: `one of ${LOG_LEVELS.join(', ')}`,
  },
  SKILL_MARKET_SCHEDULE: {
    otherwise: '23 2 * * *',
    isRight: isSchedule,
    fix: 'a cron pattern, such as "23 2 * * *"',
  },
  SKILL_MARKET_LOCK_MS: {
    otherwise: '30000',
    isRight: (text) => isBetween(text, 1000, 3_600_000),
    fix: 'a number of milliseconds from 1000 to 3600000',
  },
} satisfies Record<string, { otherwise: string; isRight: (text: string) => boolean; fix: string }>;

/** Reports every wrong variable at once, and never shows a value. */
export function serverOptions(env: Environment): ServerOptions {
  const problems: string[] = [];
  const read = (name: keyof typeof VARIABLES): string => {
    const { otherwise, isRight, fix } = VARIABLES[name];
    const text = env[name]?.trim() || otherwise;
    if (!isRight(text)) problems.push(`Set ${name} to ${fix}.`);
    return text;
  };
  const { token: _, ...github } = githubEnvironment(env);
  const options: ServerOptions = {
    secret: read('WEBHOOK_SECRET'),
    appId: Number(read('APP_ID')),
    privateKey: privateKeyIn(env, problems),
    port: Number(read('PORT')),
    host: env.HOST?.trim() || undefined,
    redisUrl: read('REDIS_URL') || undefined,
    logLevel: read('LOG_LEVEL'),
    schedule: read('SKILL_MARKET_SCHEDULE'),
    lockMs: Number(read('SKILL_MARKET_LOCK_MS')),
    github,
  };
  if (problems.length > 0) throw new ForgeError(['The app cannot start.', ...problems].join('\n'));
  return options;
}

function privateKeyIn(env: Environment, problems: string[]): string {
  const fix =
    "Set PRIVATE_KEY_PATH to the .pem file from your GitHub App's settings, or PRIVATE_KEY to its text.";
  try {
    const key = getPrivateKey({ env });
    if (key) return createPrivateKey(key).export({ type: 'pkcs8', format: 'pem' }).toString();
    problems.push(fix);
  } catch {
    problems.push(`The private key is missing or damaged. ${fix}`);
  }
  return '';
}
