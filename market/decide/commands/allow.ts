import { allowanceFor } from '../../folder/flags.ts';
import { draftOf } from '../../thread/revision/draft.ts';
import { type CommandRule, REVISION, syntax } from '../rule.ts';
import { revisionSeen } from '../staleness.ts';

const allow: CommandRule = {
  syntax: syntax(REVISION),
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

export const rules = { allow };
