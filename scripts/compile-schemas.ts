// Compiles the `validated` table of each contract/**/*.schema.ts into *.validators.ts beside it.
// Ahead of time, because a page with a Content-Security-Policy cannot run ajv's compiler.
import './list-commands.ts';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Ajv, type SchemaObject } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

const contract = fileURLToPath(new URL('../contract', import.meta.url));

function compile(file: string, schemas: Record<string, SchemaObject>): string {
  const ajv = new Ajv({ allErrors: true, allowUnionTypes: true, code: { source: true, esm: true } });
  const names = Object.keys(schemas);
  for (const [name, schema] of Object.entries(schemas)) ajv.addSchema(schema, name);
  const code = standalone
    .default(ajv, Object.fromEntries(names.map((name) => [`${name}Validator`, name])))
    .replaceAll('export const ', 'const ')
    .replaceAll('require("ajv/dist/runtime/ucs2length").default', 'runtime.ucs2length');
  if (code.includes('require(')) throw new Error(`${file} needs a helper that schema/runtime.ts lacks.`);
  const runtime = `./${relative(dirname(file), join(contract, 'schema/runtime.ts')).replaceAll('\\', '/')}`;
  return [
    `// @ts-nocheck Generated from ${basename(file)} by \`npm run schemas\`.`,
    `import * as runtime from '${runtime}';`,
    `import type { validated } from './${basename(file)}';`,
    code,
    ...names.map(
      (name) => `export const ${name}: runtime.Validator<(typeof validated)['${name}']> = ${name}Validator;`,
    ),
    '',
  ].join('\n');
}

const checkOnly = process.argv.includes('--check');
const filter = process.argv.slice(2).find((argument) => !argument.startsWith('--')) ?? '';
for (const path of readdirSync(contract, { recursive: true, encoding: 'utf8' })) {
  if (!path.endsWith('.schema.ts') || !path.includes(filter)) continue;
  const file = join(contract, path);
  const { validated } = await import(pathToFileURL(file).href);
  if (!validated) continue;
  const target = file.replace(/\.schema\.ts$/, '.validators.ts');
  const code = compile(file, validated);
  if (!checkOnly) writeFileSync(target, code);
  else if (readFileSync(target, 'utf8') !== code) {
    console.error(`contract/${path} changed since it was compiled. Run: npm run schemas`);
    process.exitCode = 1;
  }
}
