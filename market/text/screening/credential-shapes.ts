// The credentials that we find without secretlint: the kinds that it misses, and the commonest, for a browser.
import { anyOf, matchesOf } from './pattern.ts';
import { isPlaceholder } from './placeholder.ts';
import type { Span } from './reveal.ts';

/** The group `value` is what gets redacted. */
interface Shape {
  expression: RegExp;
  isReal: (value: string) => boolean;
}

const ISSUED_TOKEN = anyOf(
  /(?:AKIA|ASIA)[A-Z\d]{16}(?![A-Za-z\d])/,
  /(?:gh[pousr]_|npm_|hf_|gsk_|r8_|xai-|pplx-|whsec_|ntn_|dop_v1_|shp(?:at|ss|ca|pa)_|lin_api_)[A-Za-z\d]{30,}/,
  /(?:github_pat_|glpat-|AIza|GOCSPX-|ya29\.|pypi-AgE|hvs\.)[\w-]{20,}/,
  /xox[abeprs]-[A-Za-z\d-]{10,}|[sr]k_(?:live|test)_[A-Za-z\d]{16,}/,
  /sk-(?:(?:proj|ant|svcacct|admin|or)-[\w-]{20,}|[A-Za-z\d]{20}[\w-]*|(?=[\w-]{0,60}\d{6})[\w-]{20,})/,
  /SG\.[\w-]{16,64}\.[\w-]{16,}|\d{8,10}:AA[\w-]{30,}/,
  // The address of a picture pasted from GitHub carries a `jwt` that lasts for minutes.
  /(?<!\?jwt=)eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]{8,}/,
  /https:\/\/(?:hooks\.slack\.com\/services\/\w+\/\w+|discord(?:app)?\.com\/api\/webhooks\/\d+)\/[\w-]{16,}/,
);

const KEY_OPENING = /-{4,5} ?BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)? ?-{4,5}/.source;
const KEY_CLOSING = /-{4,5} ?END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)? ?-{4,5}/.source;
const KEY_BREAK = /(?:[\s>"',]|\\[rn]){1,40}/.source;
const KEY_HEADERS = `(?:${KEY_BREAK}(?:Proc-Type|DEK-Info|Version|Comment): [^\\r\\n\\\\]{0,80}(?=[\\r\\n\\\\])){0,4}`;
const KEY_LINES = `(?:${KEY_BREAK}[A-Za-z\\d+/=]{16,})+(?:${KEY_BREAK}[A-Za-z\\d+/=]{1,15}(?=[\\r\\n]|$))?`;

const PASSWORD_NAME = /pass(?:word|wd|phrase)|(?<![a-z])pwd?|(?<=_)pass|비밀 ?번호|비번|암호|패스워드/.source;
const KEY_NAME =
  /(?:api|access|secret|private|auth|account|service|client|license|signing|encryption|master|subscription|app|crtfc)[ _-]?key(?:_base)?|secret|(?<!(?:page|next|cursor|continuation|sync)[ _-]?)token|credential|[?&](?:key|sig)|(?:api|인증|접속|접근|액세스|비밀|서비스|시크릿) ?키|토큰|시크릿/
    .source;
const ASSIGNED =
  /\\?["'`*]{0,3}(?:[ \t]{0,20}(?::=|=>|[:=|])| is:?|[은는]|(?<=--[\w-]{1,30}) )[ \t*]{0,20}\\?["'`]?/.source;
const QUOTED_VALUE = /(?<=["'`])[!#-&(-[\]-_a-~]{1,200}(?=\\?["'`])/.source;
/** Up to a space, a quote, one of , ; < > | or the next part of a link, and without a sentence's full stop. */
const BARE_VALUE = /(?:(?!&\w{1,30}=|\)\])[!#-&(-+\--:=?-[\]-_a-{}~])*[\w!#$%*+/=@^~-]/.source;
const VALUE = `(?<value>${QUOTED_VALUE}|${BARE_VALUE})`;

/** Code, a path, an address or a name, which leads to a secret without being one. */
const REFERENCE = anyOf(
  /^[A-Za-z_][\w.]*[([]|^[A-Za-z_]+(?:\.[A-Za-z_]\w*)+$|^[A-Z]+\d*(?:_[A-Z]+\d*|_\d{1,2})+$/,
  /^(?:[~.]{0,2}\/[a-z.]+\/|[a-z]+:\/\/|arn:|vault:|0x[\da-fA-F]{40}$)|^\d{4}-\d\d-\d\d/,
);
/** Such as `prod-db-v2`, `2026Q1-report` or `12-characters`. */
const SLUG = /^(?:[a-z]+\d{0,2}|\d{1,2}|20\d\d(?:[QH]\d)?)(?:[-_/.+](?:[a-z]+\d{0,2}|\d{1,2}))+$/;
const VARIABLE = /^[a-z]+(?:[A-Z][a-z]{2,})+\d{0,2}$/;
const ALGORITHM = /^(?:argon2|pbkdf2|bcrypt|scrypt|sha-?\d|aes-?\d|base64|varchar)/i;

const isValue = (value: string): boolean =>
  !isPlaceholder(value) && !REFERENCE.test(value) && !SLUG.test(value);

const isPassword = (value: string): boolean =>
  value.length >= 7 && /[\d!@#$%^&]/.test(value) && !ALGORITHM.test(value) && isValue(value);

const isKey = (value: string): boolean =>
  value.length >= 12 &&
  !VARIABLE.test(value) &&
  isValue(value) &&
  ((/\d/.test(value) && /[a-z]/i.test(value)) || /^[A-Za-z+/=]{32,}$/.test(value));

/** In a line of an env file, even letters alone are a value. */
const isWordyValue = (value: string): boolean => value.length >= 16 && /[a-z]/.test(value) && isValue(value);

const isUrlPassword = (value: string): boolean =>
  !isPlaceholder(value) &&
  !/^(?:(?:my|db)?_?(?:p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token)|x+|postgres|root|guest|[가-힣]+)$|^[a-z_]+_(?:password|token)$/i.test(
    value,
  );

/** A sentence or a row of x between the two lines is no key. */
const holdsKeyMaterial = (block: string): boolean =>
  (block.match(/[A-Za-z\d+/]{16,}/g) ?? []).some((run) => !/^x+$/i.test(run));

const shape = (source: string, flags: string, isReal: Shape['isReal']): Shape => ({
  expression: new RegExp(source, `gd${flags}`),
  isReal,
});

const SHAPES: Shape[] = [
  shape(
    `(?<![A-Za-z\\d]|[\\w-](?=sk-|eyJ))(?<value>${ISSUED_TOKEN.source})`,
    '',
    (value) => !isPlaceholder(value),
  ),
  shape(`(?<value>${KEY_OPENING}(?:(?!----)[^])*${KEY_CLOSING})`, '', holdsKeyMaterial),
  shape(`(?<value>${KEY_OPENING}${KEY_HEADERS}${KEY_LINES})`, '', holdsKeyMaterial),
  shape(
    /:\/\/[^\s:/?#[\]]{0,100}:(?!\d{1,5}[/?,)])(?<value>[^\s"'`]{1,200}?)@(?=[\w.[-]{1,255}(?![\w.@-]))/
      .source,
    '',
    isUrlPassword,
  ),
  shape(`(?:${PASSWORD_NAME})${ASSIGNED}${VALUE}`, 'i', isPassword),
  shape(`\\b[A-Z_]{0,40}(?:PASSWORD|SECRET|TOKEN|API_KEY)=["']?${VALUE}`, '', isWordyValue),
  shape(`(?:${KEY_NAME})${ASSIGNED}${VALUE}`, 'i', isKey),
  shape(`(?:\\bbearer|authorization["']?: ?["']?(?:basic|token)) ${VALUE}`, 'i', isKey),
  shape(
    `(?:\\bcurl [^\\n]{0,200}?(?:-u|--user) ["']?[\\w.@-]{1,60}:|\\bmysql [^\\n]{0,100}? -p["']?|\\bsshpass -p ["']?)${VALUE}`,
    '',
    isPassword,
  ),
];

export const findCredentials = (text: string): Span[] =>
  SHAPES.flatMap(({ expression, isReal }) =>
    matchesOf(text, expression).flatMap(({ indices }) => {
      const [start, end] = indices?.groups?.value ?? [0, 0];
      return isReal(text.slice(start, end)) ? [{ start, end }] : [];
    }),
  );
