import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setOutput } from '@actions/core';
import { code, paragraphs } from '../../market/text/markdown/builder.ts';
import { print } from '../host/output.ts';
import { build } from '../publish/build/build.ts';
import { sizeWarning } from '../publish/build/size-warning.ts';
import { loadSettings } from '../settings/load.ts';
import { input, isOn, settingsInputs, stateBranch } from './inputs.ts';
import { reportWarning, writeSummary } from './runner.ts';
import { newStamp, presentOrigins } from './stamp.ts';

export async function run(): Promise<void> {
  const dataOnly = isOn('data-only');
  // Before the store is read, so that it never claims a newer state than the site has.
  const stamp = newStamp(await presentOrigins());
  const { out, siteUrl, skills, pages, files, bytes } = await build({
    storage: await stateBranch(),
    settings: await loadSettings(settingsInputs()),
    out: input('out') ?? join(process.env.RUNNER_TEMP ?? tmpdir(), 'skill-market-site'),
    siteUrl: input('site-url'),
    dataOnly,
    stamp,
  });
  setOutput('stamp', stamp);
  setOutput('path', out);
  setOutput('skills', skills);
  if (siteUrl === null && !dataOnly) {
    reportWarning(
      "The site has no address, so it works only at a host's root. Set the input site-url, or site.url in the configuration.",
    );
  }
  const tooLarge = sizeWarning(bytes);
  if (tooLarge) reportWarning(tooLarge);
  const counts = `Skills: ${skills}. Pages: ${pages}. Files: ${files}.`;
  print(`Built ${out}. ${counts}`);
  writeSummary(paragraphs('### Skill market build', counts, siteUrl && `Built for ${code(siteUrl)}.`));
}
