import type { APIContext } from 'astro';
import { browseFiles, browseFolder } from '../../lib/browse-build.ts';

export const getStaticPaths = (): { params: { file: string }; props: { json: string } }[] => [
  ...[...browseFiles].map(([name, json]) => ({
    params: { file: `${browseFolder}/${name}` },
    props: { json },
  })),
  // `build` adds `search`, whose files it makes while the pages are rendered.
  { params: { file: 'entry.json' }, props: { json: JSON.stringify({ folder: browseFolder }) } },
];

export const GET = ({ props }: APIContext<{ json: string }>): Response => new Response(props.json);
