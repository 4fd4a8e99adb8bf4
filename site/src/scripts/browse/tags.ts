// On a skill's page, a tag keeps the search that led there.
import { local } from '../../lib/base.ts';
import { recall, remember } from './session.ts';
import { pointTagsAt, readView } from './view.ts';

// A link opened in a new tab starts with no storage, but knows where it came from.
const [from, query] = document.referrer.split(/\?(.*)/);
const cameFromSearch = from === location.origin + local() && query;
const search = cameFromSearch ? query : (recall<string>('search') ?? '');

remember('search', search);
pointTagsAt(readView(search));
