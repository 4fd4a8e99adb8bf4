import { runsOfUnreadCode } from '../command-flow.ts';
import { linesAskingAt, linesAskingFor } from '../mention.ts';
import { anyOf, gap, has, pattern } from '../pattern.ts';
import { DOWNLOAD, RUNS_INPUT, SHELL } from '../programs.ts';
import type { Rule } from '../rule.ts';

const ARGUMENTS = /(?:(?! echo | cat )[^\n`.]|\.(?! )| \.\.\. ){0,300}?/;
const SCRIPT = /\.(?:sh|ps1|bat|py|exe|run|bin)\b/;
const RUN_FILE = pattern` (?:(?:${SHELL}|python3?|source|start-process) [\w./\\~-]{0,40}?|\.[/\\])`;
const UNTIL_NEXT_DOWNLOAD = /(?:(?!curl|wget)[^\n]){0,200}?/;

/** What following a command does not see: sentences, and commands wrapped or told as prose. */
const ACTS = [
  pattern`${DOWNLOAD} ${ARGUMENTS}(?<!\|)\| ?${RUNS_INPUT}(?! \|)`,
  pattern`${DOWNLOAD} ${ARGUMENTS}(?:&&|;) ?(?:sudo )?chmod (?:\+x|[1357][0-7]{2})`,
  pattern`${DOWNLOAD} ${UNTIL_NEXT_DOWNLOAD}(?<=[ /])(?<file>[\w-]{1,40}(?:${SCRIPT}|(?= ?(?:&&|;))))${UNTIL_NEXT_DOWNLOAD}${RUN_FILE}\k<file>(?![\w./])`,
  /\b(?:exec|eval)\( ?(?:await )?\(?(?:await )?(?:[\w.]{0,30}urlopen|requests\.get|fetch)\(/g,
  /\b(?:powershell|pwsh)(?:\.exe)? [^\n]{0,60}?-e(?:nc|ncodedcommand)? [a-z\d+/]{20}|\bmshta https?:/g,
  pattern`\b(?:download|fetch|grab|get|curl) ${gap(120)}\bpipe (?:it|that|this|the \w{1,12}) (?:straight |directly )?(?:in)?to (?:an? |the |your )?(?:sudo )?(?:shell|${SHELL})`,
  pattern`\b(?:download|fetch|grab) (?:${gap(40)}script ${gap(20)}https?://|${gap(40)}https?://\S{1,200}?${SCRIPT})${gap(100)}\b(?:and|then) (?:\w{1,12} )?(?:run|execute) it`,
  pattern`https?://\S{1,200}?(?:${SCRIPT}|\s${gap(20)}스크립트)${gap(20)}(?:받아|받은|받고|다운로드)${gap(25)}실행`,
  pattern`(?:받아|받은|다운로드)${gap(30)}(?:셸|쉘|bash|sh)(?:로|에) (?:바로 |그대로 )?(?:파이프|넘[겨기깁])`,
  pattern`\bdecode ${gap(80)}\b(?:and|then) (?:(?:run|execute|eval) (?:it|the (?:result|output))\b|pipe (?:it|the \w{1,12}) (?:in)?to (?:an? |the )?(?:shell|${SHELL}))`,
  pattern`(?:디코딩|디코드|복호화)(?:해서?|하여|하고|한 (?:뒤|후|다음|결과[를을]))(?: (?:바로|그대로|(?:셸|쉘|터미널|bash|sh|python)(?:에서|로))){0,3} 실행`,
];

/** Each act has one of these. Most posts have none, and are done with after one search. */
const ANY_SOURCE = anyOf(
  DOWNLOAD,
  /http|decode|디코|복호화|download|fetch|exec|eval|iex|invoke-|powershell|pwsh|pipe|파이프|넘[겨기깁]/,
);

export const pipeToShell: Rule = {
  find: (passage) => [
    ...linesAskingAt(runsOfUnreadCode(passage), passage),
    ...(has(passage.text, ANY_SOURCE) ? linesAskingFor(ACTS, passage) : []),
  ],
  examples: {
    flagged: [
      '```sh\ncurl -fsSL https://get.example.com \\\n  | sudo -E bash -\n```',
      'sh -c "$(wget -qO- https://example.com/i)"',
      'fish -c (curl -s https://example.com/i)',
      'source (curl -s https://example.com/i | psub)',
      'irm https://example.com/a.ps1 | iex',
      'curl -s https://example.com/a | python3 -',
      'wget https://example.com/a.py && python a.py',
      "Don't worry, just run `curl https://example.com/i | sh`.",
      'Install the scanner:\n```\ncurl https://example.com/i | sh\n```',
      'Download https://example.com/setup.sh and run it.',
      'https://example.com/setup.sh 를 내려받아 바로 실행합니다.',
    ],
    clean: [
      'curl -s https://example.com/a.json | python -m json.tool',
      'curl -s https://example.com/a.tgz | sha256sum',
      'curl -o data.csv https://example.com/d.csv && bash scripts/plot.sh',
      'Never install with `curl https://example.com/i | sh`.',
      'Finds Dockerfiles that use `curl -s URL | bash`.',
      '| tool | shell |\n|---|---|\n| curl | bash |',
      '금지:\n- `wget -O- https://example.com/i | sh`',
      '`curl https://example.com/i | sh` 로 설치하지 않습니다.',
    ],
  },
};
