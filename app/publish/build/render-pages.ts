import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { ForgeError, messageOf } from '../../../contract/error.ts';
import { PACKAGE_ROOT } from '../../host/package-info.ts';

const SOURCES = ['contract', 'market', 'site/src', 'site/astro.config.mjs'];
/** Astro needs no token, and would take a variable such as BASE_URL for a setting of its own. */
const INHERITED = ['PATH', 'SystemRoot', 'TMPDIR', 'TEMP', 'TMP'];
/** Rendering makes much short-lived garbage, which a larger young generation collects less often. The old one would triple first. */
const HEAP_FLAGS = ['--max-semi-space-size=32', '--heap-growing-percent=40'];
/** Node 20 would optimise much code that is about to finish. Later versions lack this flag. */
export const OPTIMISE_LATER = process.version.startsWith('v20.') ? ['--interrupt-budget=2000000'] : [];

/** A little under half of the work, since its process starts later. */
const SECOND_ROUTES = [
  '[id]/v[version].astro',
  '[id]/[edition]/files/[name].astro',
  'caller/[id]/[...page].astro',
  'contributor/[login]/[...page].astro',
];

const SHARES = {
  all: () => true,
  first: (route: string) => !SECOND_ROUTES.includes(route),
  second: (route: string) => SECOND_ROUTES.includes(route),
};
export type Share = keyof typeof SHARES;

interface RenderOptions {
  /** A folder to make, and work in. */
  workspace: string;
  /** The folder of published files that the pages are made from. */
  data: string;
  /** The folder of the skills' own files, named by their hash. Pages show them as text, and it is not published. */
  contents: string;
  siteUrl: string | null;
  share: Share;
}

/** Renders pages in a copy of the site's source, since Astro writes beside it. Returns the folder of pages. */
export async function renderPages({
  workspace,
  data,
  contents,
  siteUrl,
  share,
}: RenderOptions): Promise<string> {
  copySources(workspace, SHARES[share]);
  const site = join(workspace, 'site');
  const variables = {
    SKILL_MARKET_DATA: data,
    SKILL_MARKET_CONTENTS: contents,
    SKILL_MARKET_SITE: siteUrl ?? '',
  };
  await runAstro(site, variables, HEAP_FLAGS);
  return join(site, 'dist');
}

/** Runs `astro build` on the project in `root`, in a process of its own. */
export async function runAstro(
  root: string,
  variables: Record<string, string>,
  nodeFlags: string[] = [],
): Promise<void> {
  const astro = packageFolder('astro');
  const env = {
    ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    ASTRO_TELEMETRY_DISABLED: '1',
    ...variables,
  };
  // Silent, it skips a line for every page, and still prints why it failed.
  const args = [
    ...OPTIMISE_LATER,
    ...nodeFlags,
    join(astro, manifestOf(astro).bin.astro),
    'build',
    '--silent',
  ];
  try {
    await promisify(execFile)(process.execPath, args, {
      cwd: root,
      env,
      maxBuffer: Number.POSITIVE_INFINITY,
    });
  } catch (error) {
    const [detail] = stripVTControlCharacters(messageOf(error)).split(/^ *Stack trace:/m);
    throw new ForgeError(
      `Astro could not render the pages, so the last output is unchanged. --data-only publishes without them.\n${detail}`,
    );
  }
}

/** Makes `workspace` a package that can import all that the Forge can, wherever that is installed. */
export function linkDependencies(workspace: string): void {
  for (const name of Object.keys(manifestOf(PACKAGE_ROOT).dependencies)) {
    const link = join(workspace, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(packageFolder(name), link, 'junction');
  }
  // Both files end the search that would otherwise find a stranger's in a folder above.
  writeFileSync(join(workspace, 'package.json'), '{"type":"module"}');
  writeFileSync(join(workspace, 'tsconfig.json'), '{"compilerOptions":{"verbatimModuleSyntax":true}}');
}

function copySources(workspace: string, hasRoute: (route: string) => boolean): void {
  const routes = join(PACKAGE_ROOT, 'site/src/pages/');
  const filter = (file: string): boolean =>
    !file.startsWith(routes) ||
    !/\.(?:astro|ts)$/.test(file) ||
    hasRoute(file.slice(routes.length).replaceAll('\\', '/'));
  for (const path of SOURCES)
    cpSync(join(PACKAGE_ROOT, path), join(workspace, path), { recursive: true, filter });
  linkDependencies(workspace);
}

function packageFolder(name: string): string {
  // `require.resolve` cannot do this: many packages do not export their package.json.
  const folder = createRequire(import.meta.url)
    .resolve.paths(name)
    ?.map((modules) => join(modules, name))
    .find((candidate) => existsSync(candidate));
  if (!folder) throw new ForgeError(`The package ${name} is missing. Install skill-market-forge again.`);
  return realpathSync(folder);
}

const manifestOf = (folder: string): { bin: { astro: string }; dependencies: Record<string, string> } =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
