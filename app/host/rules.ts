import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../contract/settings/settings.ts';
import { createRules, type Rules } from '../../market/thread/rules.ts';
import { FORGE_VERSION, PACKAGE_ROOT } from './package-info.ts';
import { withinTime } from './within-time.ts';

let fingerprint: string | undefined;

/** An Action may follow a branch, whose rules change while its version does not. Every install has their source. */
function forgeFingerprint(): string {
  const folder = join(PACKAGE_ROOT, 'market');
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.ts'),
  );
  const hash = createHash('sha256');
  for (const path of sources.map((each) => each.replaceAll('\\', '/')).sort())
    hash.update(readFileSync(join(folder, path)));
  return `${FORGE_VERSION}+${hash.digest('hex')}`;
}

export function forgeVersion(): string {
  fingerprint ??= forgeFingerprint();
  return fingerprint;
}

/** The rules, with what Node lends them. */
export function rulesFor(settings: Settings, serverUrl: string): Rules {
  return createRules(settings, { forgeVersion: forgeVersion(), serverUrl, withinTime });
}
