export const PACK_MESSAGES = {
  invalid: (name: string, codes: string): string =>
    `The Pack ${name} has errors (${codes}). Post a mended copy, or remove it.`,
  unavailable: (name: string): string =>
    `GitHub does not hand over the upload ${name}. Paste the Pack's text in a comment instead.`,
  unclearEnd:
    'This line may belong to the Pack or to the post. Put a line of four backticks before and after the Pack, or attach it as a file.',
  tooMany: (limit: number): string => `A thread holds at most ${limit} Packs. Remove the others.`,
  brokenSkill: {
    dropped: (skill: string, caller: string): string =>
      `The accepted skill ${skill} calls ${caller}, which this catalogue lacks. Keep that id, or have the skill revised first.`,
    excluded: (skill: string, caller: string): string =>
      `The accepted skill ${skill} calls ${caller}, which "callers" leaves out. Allow that id, or have the skill revised first.`,
  },
  nothingToJudge: {
    result: 'This draft has no valid v2 Pack to judge a result against. Post the result where its Pack is.',
    report:
      'This draft has no valid v1 Pack that a report could be about. Post the report where its Pack is.',
  },
};
