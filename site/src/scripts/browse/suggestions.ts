import { BROWSE_FILES, type Facet, type FacetFile } from '../../data/browse-files.ts';
import { withLatestBuild } from './build.ts';

async function offerValues(input: HTMLInputElement): Promise<void> {
  const values = await withLatestBuild((build) =>
    build.load<FacetFile>(BROWSE_FILES.facet(input.name as Facet)),
  ).catch(() => []);
  input.list?.replaceChildren(...values.map(([value]) => new Option('', value)));
}

/** A filter suggests the values that there are, once it has the focus. */
export function suggestValues(): void {
  for (const input of document.querySelectorAll<HTMLInputElement>('input[list]')) {
    input.addEventListener('focus', () => offerValues(input));
    if (input === document.activeElement) offerValues(input);
  }
}
