import { BLOCKS, MAX_ASSET_BYTES } from '../../../contract/pack/terms.ts';
import { sha256, toBytes } from '../../../contract/text.ts';
import { type Block, blocksOf, type PackDocument } from './document.ts';
import type { Json } from './json-block.ts';
import type { Reporter } from './reporter.ts';
import { type JsonObject, objectsOf, repeatsIn } from './values.ts';

export interface Asset {
  encoding: 'utf8' | 'base64';
  /** As written; base64 without its whitespace. */
  content: string;
  bytes: Uint8Array;
  sha256: string;
  block: Block;
}

/** The declared assets that have a block and decode, by id. */
export function checkAssets(
  document: PackDocument,
  { value, flag }: Json,
  reporter: Reporter,
): Map<string, Asset> {
  const declarations = objectsOf(value.assets);
  const ids = declarations.map(({ id }) => id);
  for (const index of repeatsIn(ids)) flag('ASSET_INVALID', ['assets', index, 'id'], 'repeated');

  const declared = new Map(declarations.toReversed().map((declaration) => [declaration.id, declaration]));
  const seen = new Set<string>();
  const assets = new Map<string, Asset>();
  for (const block of blocksOf(document, BLOCKS.asset)) {
    const declaration = declared.get(block.argument);
    if (!declaration) reporter.add('ASSET_BLOCK_UNDECLARED', block.line);
    else if (seen.has(block.argument)) reporter.add('ASSET_BLOCK_DUPLICATE', block.line);
    else {
      const asset = readAsset(block, declaration, reporter);
      if (asset) assets.set(block.argument, asset);
    }
    seen.add(block.argument);
  }
  for (const [index, id] of ids.entries()) {
    if (typeof id === 'string' && !seen.has(id)) flag('ASSET_BLOCK_MISSING', ['assets', index], 'unmatched');
  }
  return assets;
}

function readAsset(block: Block, declaration: JsonObject, reporter: Reporter): Asset | null {
  const { encoding } = declaration;
  if (encoding !== 'utf8' && encoding !== 'base64') return null;
  const content = encoding === 'utf8' ? block.content : block.content.replace(/\s+/g, '');
  const bytes = encoding === 'utf8' ? toBytes(content) : fromBase64(content);
  if (!bytes) {
    reporter.add('ASSET_DECODE', block.line);
    return null;
  }
  const size = { kind: 'size', value: bytes.length } as const;
  const hash = sha256(bytes);
  if (bytes.length > MAX_ASSET_BYTES) reporter.add('ASSET_TOO_LARGE', block.line, size);
  if (bytes.length !== declaration.bytes) reporter.add('ASSET_SIZE_MISMATCH', block.line, size);
  if (hash !== declaration.sha256)
    reporter.add('ASSET_HASH_MISMATCH', block.line, { kind: 'hash', value: hash });
  return { encoding, content, bytes, sha256: hash, block };
}

function fromBase64(text: string): Uint8Array | null {
  if (text.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(text)) return null;
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
