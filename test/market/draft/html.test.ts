import { describe, expect, it } from 'vitest';
import { fieldsOf } from './support.ts';

describe('text inside HTML', () => {
  it.each([
    ['profit &amp; loss', 'profit & loss'],
    ['caf&eacute;&nbsp;name', 'café name'],
    ['the owner&#x27;s &#8220;name&#8221;', "the owner's “name”"],
    ['&amp;lt; as typed', '&lt; as typed'],
    ['an &unknown; word', 'an &unknown; word'],
    ['a List<string> of names', 'a List<string> of names'],
  ])('reads %s', (written, read) => {
    expect(fieldsOf(`<h3>Inputs</h3><ul><li>${written}</li><li>year</li></ul>`).inputs).toEqual([
      read,
      'year',
    ]);
  });
});
