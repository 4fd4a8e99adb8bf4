import {
  MAX_PACKAGE_FILES,
  MAX_PATH_BYTES,
  MAX_PATH_DEPTH,
  type PackageProblemCode,
} from '../../../contract/package.ts';
import type { Power } from '../../../contract/terms.ts';
import { ARCHIVE_MIB, DOCUMENT_KIB, FRONT_KIB, PACKAGE_MIB } from '../figures.ts';

export const PROBLEM_WORDS: Record<PackageProblemCode, string> = {
  unavailable: 'GitHub would not hand it over. Upload it again, or paste the skill into a comment.',
  'not-public':
    "The link leads to no public repository. Only those and this market's own are read. Upload a zip instead.",
  'not-a-folder':
    'The link leads to no folder or SKILL.md on this GitHub server. Check its branch and path, or upload a zip.',
  'not-an-archive': 'The file is not a zip archive. Make it again as a zip.',
  damaged:
    'The archive is damaged: its contents do not match the sizes or checksums that it states. Make it again.',
  encrypted: 'The archive is encrypted. Make it again without a password.',
  'no-skill-file': 'It has no SKILL.md at its root, or in one top folder with nothing beside it.',
  'second-skill-file': 'It has a second SKILL.md. Post each skill in a discussion of its own.',
  'too-many-files': `It has more than ${MAX_PACKAGE_FILES} files. Leave out those that the skill does not need.`,
  'too-large': `It is larger than ${PACKAGE_MIB} MiB unpacked, or ${ARCHIVE_MIB} MiB as a zip. Leave out what the skill does not need.`,
  link: 'It holds a symbolic link. Put the file itself in its place.',
  submodule: 'It holds a git submodule. Put the files themselves in its place.',
  'lfs-pointer': 'It holds a Git LFS pointer instead of a file. Upload a zip with the file itself.',
  'path-leaves-folder': "A path leads outside the skill's folder. Make it relative, with no `..` in it.",
  'path-too-long': `A path is longer than ${MAX_PATH_BYTES} bytes, or deeper than ${MAX_PATH_DEPTH} levels. Shorten it.`,
  'name-collision': 'Two names collide when letter case is ignored. Rename one.',
  'name-not-portable':
    'A name is one that Windows cannot hold, or is not in UTF-8. Rename it with plain letters and digits.',
  'name-flagged': "A file's name looks like a secret, or like an order to an AI. Rename it.",
  'document-too-large': `SKILL.md is larger than ${DOCUMENT_KIB} KiB. Move the details into other files of a zip.`,
  'document-not-text': 'SKILL.md is not UTF-8 text. Save it as UTF-8.',
  'no-description':
    'SKILL.md does not start with front matter that has a `description`. Add one between two `---` lines.',
  'bad-front-matter': `The front matter of SKILL.md is not valid YAML, repeats a key, has too many aliases or is longer than ${FRONT_KIB} KiB. Mend it.`,
};

export const POWER_WORDS: Record<Power, string> = {
  scripts: 'It holds code that an agent may run.',
  'binary-files': 'It holds files that are not text, which screening cannot read.',
  'allowed-tools': 'It lets an agent use tools without asking.',
  'reads-files': "A client may attach the user's files that it names with `@`.",
  'unshown-text': 'Its posts hold words that GitHub does not display.',
};
