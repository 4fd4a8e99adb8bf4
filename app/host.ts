import type { Settings } from '../contract/settings.ts';
import { createRules, type Rules } from '../market/rules.ts';
import { FORGE_VERSION } from './package-info.ts';
import { withinTime } from './within-time.ts';

/** The rules, with what Node lends them. */
export const rulesFor = (settings: Settings, serverUrl: string): Rules =>
  createRules(settings, { forgeVersion: FORGE_VERSION, serverUrl, withinTime });
