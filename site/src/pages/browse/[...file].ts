import type { APIContext } from 'astro';
import { browseEntry, browseFiles } from '../../lib/browse-build.ts';

export const getStaticPaths = (): { params: { file: string }; props: { json: string } }[] => [
  ...[...browseFiles].map(([name, json]) => ({
    params: { file: `${browseEntry.folder}/${name}` },
    props: { json },
  })),
  { params: { file: 'entry.json' }, props: { json: JSON.stringify(browseEntry) } },
];

export const GET = ({ props }: APIContext<{ json: string }>): Response => new Response(props.json);
