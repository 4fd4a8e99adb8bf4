import { ForgeError } from '../../contract/error.ts';
import type { DartLabEntry, DartLabItem } from '../../contract/imports/dartlab.schema.ts';
import {
  type Parsed,
  parseDartLabCredits,
  parseDartLabIndex,
  parseDartLabItem,
} from '../../contract/imports/dartlab-parse.ts';
import type { Finding } from '../../contract/located/finding.ts';
import { cannotBeUsed } from '../../contract/located/finding-list.ts';
import { fault } from '../../contract/located/located.ts';
import { PATHS } from '../../contract/published/publication.ts';
import { toText } from '../../contract/text.ts';
import type { Listing } from '../../market/decide/import/types.ts';
import { redact } from '../../market/text/screening/index.ts';
import { scanSecrets } from '../host/secrets.ts';
import { folderOrigin } from '../lookup/folder.ts';
import { type Origin, READ_LIMITS } from '../lookup/origin.ts';

type Parser<Value> = (text: string, file: string) => Parsed<Value>;

/** Undefined if there is no such file. A copy that has been on a Mac may have its Hangul names decomposed. */
async function parseFile<Value>(
  origin: Origin,
  path: string,
  parse: Parser<Value>,
): Promise<Parsed<Value> | undefined> {
  const file = (await origin.read(path)) ?? (await origin.read(path.normalize('NFD')));
  return file ? parse(toText(file.bytes), origin.locate(path)) : undefined;
}

async function readItem(origin: Origin, entry: DartLabEntry): Promise<Parsed<DartLabItem>> {
  if (!entry.itemPath || entry.trustTier === 'blocked') return { value: null, findings: [] };
  const path = PATHS.item(entry.id);
  const missing =
    'This snapshot is missing, though the index names it. Copy the whole published folder, with items/.';
  return (
    (await parseFile(origin, path, (text, file) => parseDartLabItem(text, file, entry))) ?? {
      value: null,
      findings: [fault(origin.locate(path), 1, 'missing-item', missing)],
    }
  );
}

/** A message quotes the faulty value, which may be anything. */
async function refusal(findings: Finding[]): Promise<ForgeError> {
  const message = `${cannotBeUsed('published market', findings)}\nNothing was imported.`;
  return new ForgeError(redact(message, await scanSecrets(message)));
}

/** The market in a folder: all of it, or an error that lists what is wrong. */
export async function readListings(folder: string): Promise<Listing[]> {
  const origin = folderOrigin(folder, READ_LIMITS);
  const index = await parseFile(origin, PATHS.index, parseDartLabIndex);
  if (!index) {
    throw new ForgeError(
      `There is no published market here: ${origin.locate(PATHS.index)} was not found. Name the folder that holds ${PATHS.index} and items/.`,
    );
  }
  const credits = await parseFile(origin, PATHS.credits, parseDartLabCredits);
  const findings = [...index.findings, ...(credits?.findings ?? [])];
  const listings: Listing[] = [];
  for (const entry of index.value ?? []) {
    const item = await readItem(origin, entry);
    findings.push(...item.findings);
    listings.push({ entry, item: item.value, credits: credits?.value?.get(entry.id) });
  }
  if (findings.length > 0) throw await refusal(findings);
  return listings;
}
