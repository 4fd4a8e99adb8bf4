import writeFileAtomic from 'write-file-atomic';
import { ForgeError, UsageError } from '../../../contract/error.ts';
import { MAX_ENVIRONMENT_LENGTH, RESULT_FORMAT } from '../../../contract/pack/terms.ts';
import { shorten } from '../../../contract/text.ts';
import { withGolden } from '../../../market/folder/pack-format/golden.ts';
import {
  checksDigest,
  coreRecord,
  detectFormat,
  type Golden,
  judgeResult,
  type PackOptions,
  type Result,
  validatePackV2,
} from '../../../market/folder/pack-format/index.ts';
import { type UnmeasuredPack, validateUnmeasured } from '../../../market/folder/pack-format/validate.ts';
import { FORGE_VERSION } from '../../host/package-info.ts';
import { readCapped } from '../read-file.ts';
import { inFile, type Judged, judgeFiles, refused } from './judge.ts';
import type { MeasureOptions } from './measure.ts';

export interface RunOptions extends MeasureOptions, PackOptions {
  role: 'original' | 'rebuild';
  writeGolden?: boolean;
  /** The assistant that made the tool or runs the checker. */
  ai?: string;
  form?: string;
  /** The rebuild's own values, by customization id. The others keep their defaults. */
  customization?: Record<string, string>;
}

export interface Run extends Judged {
  /** Null if the Pack was refused. */
  result: Golden | Result | null;
}

/** Measures a tool with a Pack's checks, and compares that with the golden record if there is one. */
export async function runPack(path: string, options: RunOptions): Promise<Run> {
  const content = await readCapped(path);
  const validate = options.role === 'original' ? validateUnmeasured : validatePackV2;
  const pack = validate(content, options);
  const format = detectFormat(content);
  if (format !== 'v2' && pack.packId !== null) {
    throw new ForgeError(
      `${path} is read as a ${format} Pack. Only a v2 Pack declares checks that can be run.`,
    );
  }
  if (!pack.ok) return { ...refused(path, pack.findings), result: null };
  const own = ownFields(pack, options);
  const measured = await record(pack, options);
  if (options.role === 'original')
    return asOriginal(path, Buffer.from(content).toString(), measured, own, options);
  const result = { ...measured, ...own };
  const judged = judgeFiles(
    { path, content },
    { path: 'result', content: JSON.stringify(result, null, 2) },
    options,
  );
  return { ...judged, result };
}

type OwnFields = Pick<Result, 'pack_sha256' | 'customization' | 'form'>;

/** What only a rebuild's result has. Checked first, as measuring takes a while. */
function ownFields({ manifest, sha256 }: UnmeasuredPack, options: RunOptions): OwnFields {
  const { original_form, allowed_forms } = manifest.delivery;
  const { form = original_form, customization = {} } = options;
  if (!allowed_forms.some((allowed) => allowed === form)) {
    throw new UsageError(`--form must be one that the Pack allows: ${allowed_forms.join(', ')}.`);
  }
  const defaults = Object.fromEntries(manifest.customization.map((item) => [item.id, item.default]));
  const unknown = Object.keys(customization).find((id) => !Object.hasOwn(defaults, id));
  if (unknown !== undefined) {
    throw new UsageError(
      `The Pack has no customization "${unknown}". It has: ${Object.keys(defaults).join(', ') || 'none'}.`,
    );
  }
  return { pack_sha256: sha256, customization: { ...defaults, ...customization }, form };
}

async function record(pack: UnmeasuredPack, options: RunOptions): Promise<Golden> {
  // Playwright takes most of a second to load, which a wrong call need not wait for.
  const { measure } = await import('./measure.ts');
  const { runtime, tests } = await measure(pack, options);
  return {
    format: RESULT_FORMAT,
    role: options.role,
    pack_id: pack.manifest.pack_id,
    pack_version: pack.manifest.version,
    checks_sha256: checksDigest(pack),
    checker: { name: 'skill-market-forge', version: FORGE_VERSION },
    environment: { ai: shorten(options.ai ?? 'not stated', MAX_ENVIRONMENT_LENGTH), runtime },
    tests,
  };
}

/** The Pack is written only if it is valid with the new record. */
async function asOriginal(
  path: string,
  text: string,
  result: Golden,
  own: OwnFields,
  options: RunOptions,
): Promise<Run> {
  const renewed = withGolden(text, result);
  const { ok, findings } = validatePackV2(renewed, options);
  if (ok && options.writeGolden) await writeFileAtomic(path, renewed);
  const standing = options.writeGolden ? null : validatePackV2(text);
  const judgement = standing?.ok ? judgeResult(coreRecord(standing, text).core, { ...result, ...own }) : null;
  return { ok, findings: inFile(path, findings), judgement, result };
}
