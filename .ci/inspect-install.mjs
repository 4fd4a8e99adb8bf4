// Runs in a folder where the package is installed and has built its demo into site/.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const { skills } = readJson('site/marketIndex.json');
assert.ok(skills.length > 0, 'The demo market is empty.');
for (const page of ['.', ...skills.map(({ id }) => id)]) {
  assert.ok(existsSync(`site/${page}/index.html`), `The site has no page for ${page}.`);
}

const { name, exports } = readJson('node_modules/skill-market-forge/package.json');
for (const [path, { types }] of Object.entries(exports)) {
  if (!types) continue;
  assert.ok(existsSync(`node_modules/${name}/${types}`), `The export ${path} has no types.`);
  assert.ok(Object.keys(await import(name + path.slice(1))).length > 0, `The export ${path} is empty.`);
}
