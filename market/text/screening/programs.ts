// The programs that bring code from out of sight, and those that run it. In lower case, as a passage is.
import { anyOf, pattern } from './pattern.ts';

export const DOWNLOAD = anyOf(
  /\b(?:curl|wget2?|iwr|irm|invoke-webrequest|invoke-restmethod|nc|ncat|netcat|socat|aria2c|lwp-request)(?:\.exe)?(?= (?!\|))/,
  /\b(?:fetch(?= -| https?:)|(?:https?|xh)(?= (?:get |-|["']?https?:|[\w-]{1,40}\.[a-z]))|(?:lynx|w3m) -(?:source|dump)|gh api|aws s3 cp|gsutil (?:cat|cp)|dig(?= [^\n|]{0,80}\btxt\b))/,
  /\b(?:download(?:string|file)|urlopen|requests\.get)(?=\()/,
);
export const DECODE = anyOf(
  /\b(?:g?base(?:64|32|58|nc)|openssl|gpg2?|age|gzip|bzip2|xz|zstd|lz4|brotli) (?:[^\s|;&`]{1,60} ){0,6}?(?:-[a-z]{0,2}d[a-z]{0,2}|--?de(?:c|code|crypt|compress))(?![\w-])/,
  /\bxxd (?:-\w{1,8} ){0,3}?-(?:p?r(?:ps?)?|revert)\b|\bcertutil(?:\.exe)? (?:-f )?-(?:decode|urlcache)|-m base64 -[du]\b/,
  /\b(?:uudecode|b64decode|b32decode|base64_decode|decode_base64|decode64|unhexlify|fromhex|frombase64string|atob|gunzip|bunzip2|unxz|(?:[gbx]?z|zstd)cat|rot13)\b/,
  /\brev(?= ?[|)<>`]| [\w./-]{1,60} ?[|)])|\btr ["']?\[?(?:a-z|a-m|n-z)[a-z-]{0,12}\]?["']? ["']?\[?(?:n-z|a-z(?<=n-za-m.{0,16}))|\bbuffer\.from\([^\n)]{1,200}["'](?:base64|hex)["']\)/,
);

export const SHELL =
  /(?:(?:ba|z|da|k|mk|c|tc|fi|a)?sh|\$\{?shell\}?|iex|invoke-expression|pwsh|powershell|cmd)(?:\.exe)?(?![\w-]|\.\w)/;
const INTERPRETER =
  /(?:python[\d.]{0,5}|pypy3?|perl|ruby|node(?:js)?|deno(?: run| eval)?|bun(?: run)?|php|lua(?:jit)?|rscript|osascript|tclsh|julia|groovy)(?:\.exe)?(?![\w-]|\.\w)/;
const PROGRAM = anyOf(SHELL, INTERPRETER);
const SOURCING = /(?<![^\s;&|(`"'])(?:source|(?<![^\n;&|(`:"'] ?)\.|(?<= )\.)/;
const LAUNCHER =
  /(?:(?:sudo|doas|exec|command|nohup|time|setsid|busybox|(?:\/usr\/bin\/)?env|xargs|timeout \w{1,5}|ssh \S{1,60}|-[ug] \w{1,30}|-[\w{}-]{1,20}|\w{1,40}=\S{0,60}) ){0,6}["']?(?:\/[\w/]{0,30}\/)?/;
/** Options that leave the next word to be the program: not `-m module`, `-e code` or the syntax check `-n`. */
const OPTIONS =
  /(?:(?!-[mn] |--check|--version)(?:-o \w{1,12}|-ep \w{1,12}|-executionpolicy \w{1,12}|-[\w=-]{1,24}) ){0,4}/;

/** Given a script or a module of its own, an interpreter reads its input as data. */
const BARE_INTERPRETER = pattern`${INTERPRETER}(?: -[ubiqsw]{1,3}(?![\w-])){0,3}(?! -[ubiqsw]{1,3}\b)(?! --?[a-z]| ["']?[\w./$~{}-]{1,80}\.[a-z]{1,3}\b| (?!/dev/)[\w.~]{0,40}/\w)`;
const EVALUATES_INPUT = pattern`${INTERPRETER} -\w{1,3} [^\n]{0,60}?(?<![\w.])(?:exec|eval)\b|while (?:ifs= )?read [^\n]{0,40}?\beval\b`;
/** A command that runs its standard input. */
export const RUNS_INPUT = pattern`${LAUNCHER}(?:${SHELL}|${BARE_INTERPRETER}|${EVALUATES_INPUT}|(?:source|\.) /dev/(?:stdin|fd/0)|eval "?\$\(cat)`;

const EVAL = /(?<![\w./-])(?:eval|iex|invoke-expression)/;
const CODE_OPTION = /(?:-[a-z]{0,3}[ce]|-[rp]|--eval|--?command|\/c)/;
/** These end where the code begins. */
export const BEFORE_CODE = anyOf(
  pattern`(?:${EVAL}(?: --)?|\bdeno eval|\bssh \S{1,60}|\b(?:${PROGRAM}|su(?: \w{1,20})?) ${OPTIONS}${CODE_OPTION}(?: --)?) (?:\\?["']|"[^"\n]{0,80}(?:;|&&) ?)?`,
  pattern`\b(?:${PROGRAM}|(?:source|\.) /dev/stdin) ?${OPTIONS}(?:- )?(?:<<< ?["']?|<<-? ?["']?\w{1,20}["']?\n)`,
);
export const BEFORE_SCRIPT = pattern`(?:(?<![\w.-])(?:${PROGRAM}|start-process)|${SOURCING}) ${OPTIONS}(?:(?:- )?< ?)?["']?`;
/** In PowerShell and in an interpreter's own language. */
export const BEFORE_EXPRESSION = pattern`(?:\b(?:iex|invoke-expression)[ (]|(?<![\w.])(?:exec|eval)\(|\bos\.system\(|::create\()(?:[\w.:[\]("'$&)-]|(?<=await|new-object|\() ){0,120}?`;
