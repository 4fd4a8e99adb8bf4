import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { corpusOf } from '../../../../market/text/search/corpus.ts';
import { searchCorpus } from '../../../../market/text/search/correct.ts';
import { corpusInShards } from '../../../../market/text/search/shards.ts';
import { writeShards } from '../../../../market/text/search/write-shards.ts';

function searchOf(docs) {
  const all = docs.map((doc, at) => ({ id: `x${at}`, ...(typeof doc === 'string' ? { title: doc } : doc) }));
  const corpus = corpusOf(all);
  return async (query, options) => {
    const { hits, matched, corrected } = await searchCorpus(corpus, query, options);
    return { titles: hits.map(({ position }) => all[position].title), matched, corrected };
  };
}
const whole = (...titles) => ({ titles, matched: 'all', corrected: undefined });

describe('names with signs', () => {
  const search = searchOf([
    { id: 'market.c-builds.1', title: 'C++ builds' },
    { id: 'market.c-builds.2', title: 'C# builds' },
    { id: 'market.c-builds.3', title: 'C builds' },
    'F# scripts',
    'Net margin report',
    { title: 'Upgrade a service', body: 'It runs on .NET 8.' },
    'ASP.NET routes',
    'Close issue#12 with Ctrl+V',
    'Env report',
    '.env report',
  ]);

  test.each([
    ['C++', 'C++ builds'],
    ['c++ builds', 'C++ builds'],
    ['Ｃ＋＋를', 'C++ builds'],
    ['C#', 'C# builds'],
    ['c♯?', 'C# builds'],
    ['C', 'C builds'],
    ['f#', 'F# scripts'],
    ['ASP.NET', 'ASP.NET routes'],
    ['aspnet', 'ASP.NET routes'],
    ['issue 12 ctrl', 'Close issue#12 with Ctrl+V'],
  ])('%s finds "%s" alone', async (query, title) => expect(await search(query)).toEqual(whole(title)));

  test('.NET is not net, and a file name leads those without its dot', async () => {
    expect(await search('.net')).toEqual(whole('ASP.NET routes', 'Upgrade a service'));
    expect((await search('net')).titles).toContain('Net margin report');
    expect(await search('.env')).toEqual(whole('.env report', 'Env report'));
    expect(await search('J#')).toMatchObject({ matched: 'none' });
  });
});

test.each([
  ['café', 'cafe', 'CAFÉ'.normalize('NFD')],
  ['e-mail', 'email', 'E‑Mail', 'e\u00admail'],
  ['Node.js', 'nodejs', 'NodeJS', 'node-js'],
  ['Straße', 'strasse'],
  ['Łódź', 'lodz'],
  ['İzmir', 'izmir'],
  ['tiếng', 'tieng'],
  ['تَرْجَمَة', 'ترجمة'],
  ['שָׁלוֹם', 'שלום'],
  ['.NET', 'dotnet', 'DotNet'],
  ['GPT-4', 'gpt4'],
  ['read_skill', 'readSkill', 'read-skill'],
  ['재고 회전율', '재고회전율', '재고 회전 율', '재고-회전율'],
  ['회전 속도', '회전속도'],
  ['할 일 목록', '할일목록', '할일 목록'],
  ['월 매출', '월매출'],
])('%s is found by each of its spellings, in each of them', async (...spellings) => {
  const docs = spellings.map((each, at) => ({ title: `T${at}`, body: `(about ${each}, mostly)` }));
  const search = searchOf([...docs, 'Mail merge']);
  for (const query of spellings) {
    const found = await search(query);
    expect({ ...found, titles: found.titles.sort() }).toEqual(whole(...docs.map(({ title }) => title)));
  }
});

test.each([
  ['node', 'Node.js upgrades', 'all'],
  ['nodejs', 'Ship my-node.js-app', 'all'],
  ['node.js', 'Draw a node in JS', 'some'],
  ['code-review', 'Code review', 'all'],
  ['1.5', 'Rates of 15', 'none'],
  ['バス', 'パス', 'none'],
  ['.NET', 'Trim a .NET8 service', 'all'],
  ['バックアップしたい', '請求書チェック', 'none'],
  ['データベースを見る', 'インターフェース', 'none'],
  ['バックアップツールが欲しい', '毎晩のバックアップ', 'some'],
  ['古いサーバーを止めたい', 'サーバ監視', 'some'],
  ['昨日のログを見たい', 'ログ収集', 'some'],
  ['재고회전', '재고 회전율', 'all'],
  ['재고회 전율', '월별 재고 회전율', 'all'],
  ['매출의성장을', '매출 성장 분석', 'all'],
  ['중고차', '중고 차를 고르기', 'all'],
  ['주가', '매주 회사가 쉰다', 'none'],
  ['재고회전율', '재고 실사', 'some'],
  ['월별재고현황', '재고 실사', 'some'],
  ['이번달창고별재고현황을알려주세요', '재고 실사', 'some'],
])('%s against "%s" matches %s', async (query, title, matched) => {
  expect(await searchOf([title])(query)).toMatchObject({ matched, corrected: undefined });
});

test.each([
  ['请帮我整理一下这个月的发票然后发给老板', '发票整理'],
  ['我想知道怎么计算我们仓库的库存周转率', '库存周转率'],
  ['先月の請求書をまとめて確認してください', '請求書チェック'],
  ['来週のミーティングの議事録を作りたいです', '議事録の作成'],
  ['この品物の税を教えてください', '税'],
])('the sentence %s finds %s first', async (query, title) => {
  const polite = { title: '挨拶', summary: 'まとめて話してください。教えてくださいと言いたいです' };
  const search = searchOf([
    polite,
    '发票整理',
    '库存周转率',
    '請求書チェック',
    '議事録の作成',
    '税',
    '天气预报',
  ]);
  const { titles } = await search(query);
  expect(titles[0]).toBe(title);
  expect(titles).not.toContain('天气预报');
});

test('the title weighs most, then the description, then the text', async () => {
  const doc = (title, description, body) => ({ title, description, body });
  const search = searchOf([doc('Aa', 'Bb', 'kiln'), doc('Cc', 'kiln', 'Dd'), doc('kiln Ee', 'Ff', 'Gg')]);
  expect(await search('kiln')).toEqual(whole('kiln Ee', 'Cc', 'Aa'));
});

describe('a slip', () => {
  const search = searchOf([
    'Late invoices',
    'Vue.js on Kubernetes',
    'データベースのバックアップ',
    'Late parcels',
    'Sales report',
    { title: 'Book a resort', summary: 'Any resort at all' },
    'PDF forms for gpt4',
    '재고 회전율',
    { title: '창고 효율', summary: '매출채권회수기간을 계산합니다' },
    { title: 'Pools', body: 'zfs destroy zeppelin' },
  ]);

  test.each([
    ['invoces', 'invoices', 'Late invoices'],
    ['invoce', 'invoice', 'Late invoices'],
    ['Late nivoices!', 'Late invoices!', 'Late invoices'],
    ['ltae parcles', 'late parcels', 'Late parcels'],
    ['sales reort', 'sales report', 'Sales report'],
    ['reprots', 'reports', 'Sales report'],
    ['vue.sj', 'vuejs', 'Vue.js on Kubernetes'],
    ['kubernetse', 'kubernetes', 'Vue.js on Kubernetes'],
    ['バックアプ', 'バックアップ', 'データベースのバックアップ'],
    ['pfd', 'pdf', 'PDF forms for gpt4'],
    ['seppelin', 'zeppelin', 'Pools'],
    ['제고', '재고', '재고 회전율'],
    ['재고 회잔율을', '재고 회전율을', '재고 회전율'],
    ['재고회전률', '재고회전율', '재고 회전율'],
    ['회저뉼', '회전율', '재고 회전율'],
    ['회ㅈㄴ율', '회전율', '재고 회전율'],
    ['회수기긴', '회수기간', '창고 효율'],
  ])('%s is searched as %s', async (query, corrected, title) => {
    expect(await search(query)).toEqual({ titles: [title], matched: 'all', corrected });
  });

  test.each(['invoi', 'late report', 'late giraffe', 'ivnocies', 'pdx', 'gpt5', '재고관리', '참고 요율'])(
    '%s is searched as typed',
    async (query) => expect((await search(query)).corrected).toBeUndefined(),
  );

  test('is not what a filter leaves out', async () => {
    const found = await searchOf(['Parcel', 'Marcel'])('parcel', { accepts: (at) => at === 1 });
    expect(found).toEqual({ titles: [], matched: 'none', corrected: undefined });
  });

  test('of any kind, at any letter, still finds the word', async () => {
    const letter = fc.constantFrom(...'bcfkmoptu');
    const word = fc.string({ unit: letter, minLength: 4, maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(word, fc.nat(), letter, async (title, place, other) => {
        const at = place % title.length;
        const [head, here, next, tail] = [
          title.slice(0, at),
          title[at],
          title.charAt(at + 1),
          title.slice(at + 2),
        ];
        const search = searchOf([title]);
        for (const middle of [next, other + next, other + here + next, here + other + next, next + here])
          expect((await search(head + middle + tail)).titles).toEqual([title]);
      }),
      { seed: 3, numRuns: 200 },
    );
  });
});

describe('a space', () => {
  const docs = [
    'Time zone math',
    'Log in page',
    'Logic puzzles',
    'CI/CD pipelines',
    'Spreadsheet audit',
    'Upgrade to .NET 8',
    { title: 'Pulls', body: 'Do a code review with GPT 4 and Python 3.12. Fill in the form at once.' },
  ].map((doc, at) => ({ id: `x${at}`, ...(typeof doc === 'string' ? { title: doc } : doc) }));
  const { layout, terms, spellings } = writeShards(docs, { postings: 2, spellings: 4 });
  const inFiles = corpusInShards(layout, docs.length, {
    terms: async (file) => terms(file),
    spellings: async (file) => spellings[file],
  });

  test.each([
    ['timezones', 'time zones', 'Time zone math'],
    ['login', 'log-in', 'Log in page'],
    ['cicd', 'ci cd', 'CI/CD pipelines'],
    ['CodeReviews pulls', 'code reviews pulls', 'Pulls'],
    ['codereview', 'code review', 'Pulls'],
    ['gpt4', 'gpt 4', 'Pulls'],
    ['python3.12', 'python 3.12', 'Pulls'],
    ['.net8', '.net 8', 'Upgrade to .NET 8'],
    ['audit spread sheet', 'audit spreadsheet', 'Spreadsheet audit'],
  ])('left out or put in, %s is searched as %s', async (query, corrected, title) => {
    expect(await searchOf(docs)(query)).toEqual({ titles: [title], matched: 'all', corrected });
    expect(await searchCorpus(inFiles, query)).toEqual(await searchCorpus(corpusOf(docs), query));
  });

  test.each(['format', 'timepage', 'gpt57'])('is not put into %s', async (query) => {
    expect(await searchOf(docs)(query)).toEqual({ titles: [], matched: 'none', corrected: undefined });
  });
});
