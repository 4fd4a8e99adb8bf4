import { allowanceFor } from '../../folder/flags.ts';
import { draftOf } from '../../thread/revision/draft.ts';
import { type CommandRule, maintainers, REVISION, syntax } from '../rule.ts';
import { revisionSeen } from '../staleness.ts';

export const allow: CommandRule = {
  usage: 'rN',
  syntax: syntax(REVISION),
  authority: maintainers,
  asksPermission: true,
  judge(context, { revision }) {
    const about = revisionSeen(context, Number(revision));
    if ('reason' in about) return about;
    const { title, body } = about.material.sources;
    const { standing, input, unseenFolders } = context.update;
    const { flags, folder } = draftOf(about.material, standing, input.reader);
    const seen = unseenFolders.has(about.revision) ? [] : flags.filter(({ place }) => place === 'file');
    const files = [...new Set(seen.map((flag) => allowanceFor(flag, folder.files)))];
    return { about, effect: { type: 'allow', title, body, files } };
  },
};
