// Apart from the marketplace's files, so that look-up starts without the libraries that write those.
import { withoutReserved } from '../../ledger/identity.ts';

// Claude Code refuses a whole marketplace for one name that passes for its makers'.
const SOUNDS_OFFICIAL = /official-(?:claude|anthropic)|(?:claude|anthropic)-official/;
const RESERVED_START = /^(?:claude|anthropics?|cc-plugin)-/;

const unreserved = (name: string): string => withoutReserved(name).replace(/-+/g, '-').replace(/^-/, '');

/** Only a name from the first release can differ. A skill's number keeps it unique. */
export const pluginName = (name: string): string =>
  RESERVED_START.test(name) || SOUNDS_OFFICIAL.test(name)
    ? unreserved(name).replace(/^(?=\d+$)/, 'skill-')
    : name;

export function marketplaceName(repository: string): string {
  const name = [...(repository.toLowerCase().match(/[a-z0-9]+/g) ?? []), 'market'].join('-');
  return SOUNDS_OFFICIAL.test(name) ? unreserved(name) : name;
}
