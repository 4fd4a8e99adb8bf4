import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretScanner } from '../../market/text/screening/index.ts';
import { isPlaceholder } from '../../market/text/screening/placeholder.ts';
import { reveal } from '../../market/text/screening/reveal.ts';

// The profiler has no switch. It keeps every mark and searches them all on each call, so a long run slows to a crawl.
secretLintProfiler.mark = (): void => {};

const LEFT_OUT = [
  // It obeys a `secretlint-disable` comment in the post.
  'filter-comments',
  // `redact` finds these itself, and takes only the password out of the address.
  'basicauth',
  'database-connection-string',
  // It takes any name such as SG.prices.daily for a key; `redact` knows the real shape.
  'sendgrid',
].map((name) => `@secretlint/secretlint-rule-${name}`);

const config = {
  rules: rules
    .filter(({ meta }) => !LEFT_OUT.includes(meta.id))
    .map((rule) => ({
      id: rule.meta.id,
      rule,
      options: { enableIDScanRule: true },
      // An account id is no secret, and the range given for a secret key misses its end. `redact` finds that key.
      allowMessageIds: ['AWSAccountID', 'AWSSecretAccessKey'].filter((id) => id in rule.messages),
    })),
};

/** Of what the AWS rule finds, only key ids count. It searches slowly, so it gets only a text that could hold one. */
const AWS_KEY_ID = /A[A-Z\d]{19}/;
const withoutAws = { rules: config.rules.filter(({ id }) => id !== '@secretlint/secretlint-rule-aws') };

export const scanSecrets: SecretScanner = async (text) => {
  const revealed = reveal(text);
  // The rules pass over a token that touches a letter, as one does in a Korean sentence.
  const content = revealed.text.replace(/[^\0-\x7F]/g, ' ');
  const { messages } = await lintSource({
    source: { content, filePath: 'post.md', ext: '.md', contentType: 'text' },
    options: { config: AWS_KEY_ID.test(content) ? config : withoutAws, noPhysicFilePath: true },
  });
  return messages
    .filter(({ range }) => !isPlaceholder(content.slice(...range)))
    .map(({ range: [start, end] }) => revealed.toSource({ start, end }));
};
