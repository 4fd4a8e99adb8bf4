import { join } from 'node:path';
import { zipSync } from 'fflate';
import { degrees, PDFDocument } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import {
  entryBytes,
  entryNames,
  MAX_DOWNLOAD_BYTES,
  MAX_ZIP_ENTRIES,
} from '../../../../app/check/pack-tests/download.ts';
import { measure } from '../../../../app/check/pack-tests/measure.ts';
import { describeInBrowser } from '../../../support/chromium.ts';
import { testDir } from '../../../support/cli.ts';
import { startLoopback } from '../../../support/loopback.ts';

const click = (target) => ({ act: 'click', target });
const text = (target) => ({ what: 'text', target });

/** Runs each `[steps after open, observations by id]` on a page, and gives its observations or its note. */
async function run(html, tests, { entry = 'index.html', ...options } = {}) {
  const checks = tests.map(([steps, observe], index) => ({
    test: `T${index}`,
    steps: [{ act: 'open' }, ...steps],
    observe: Object.entries(observe).map(([id, observation]) => ({ id, ...observation })),
  }));
  const pack = { manifest: { runtime: { entry }, tests: checks.map(({ test }) => test) }, checks };
  const root = testDir({
    'tool/index.html': `<!doctype html><meta charset="utf-8">${html}`,
    'outside.js': 'out.append("read")',
  });
  const measured = await measure(pack, { tool: join(root, 'tool'), ...options });
  return measured.tests.map(({ observations, note }) => observations ?? note);
}

it("refuses an entry outside the tool's folder", async () => {
  await expect(run('', [], { entry: '../outside.js' })).rejects.toThrow("out of the tool's folder");
});

// Much of their time is waiting, and the first one's above all.
describeInBrowser('the checker', { concurrent: true }, () => {
  it('notes what is missing, cuts off a tool that hangs, and goes on', async () => {
    const html = '<button id="spin" onclick="setTimeout(() => { for (;;); })">spin</button>';
    const errors = { errors: { what: 'page_errors' } };
    const tests = [
      [[click('#gone')], errors],
      [[], { name: { what: 'download_name' } }],
      [[click('#spin')], errors],
      [[], errors],
    ];
    expect(await run(html, tests, { patienceMs: 4000 })).toEqual([
      'steps[1] (click): #gone was not found.',
      'Observation name: The tool downloaded nothing.',
      expect.stringMatching(/stopped responding|hangs/),
      { errors: 0 },
    ]);
  });

  it('gives each test empty storage, keeps details open, and answers dialogs', async () => {
    const html = `<p id="visits"></p><p id="out"></p><input id="이름" onchange="out.append(this.value)">
      <details name="a"><button id="one" onclick="confirm('Sure?') && out.append('one'); this.parentNode.open = false">1</button></details>
      <details name="a"><button id="two" onclick="missing()">2</button></details>
      <script>visits.append(localStorage.n = Number(localStorage.n ?? 0) + 1)</script>`;
    const observe = { visits: text('#visits'), out: text('#out'), errors: { what: 'page_errors' } };
    const steps = [
      click('#one'),
      click('#two'),
      click('#one'),
      { act: 'fill', target: '#이름', value: '깻잎' },
    ];
    expect(
      await run(html, [
        [[{ act: 'open' }], observe],
        [steps, observe],
      ]),
    ).toEqual([
      { visits: '2', out: '', errors: 0 },
      { visits: '1', out: 'oneone깻잎', errors: 1 },
    ]);
  });

  it('waits for a late download, keeps its BOM, and reads turned pages and canvas text', async () => {
    const pdf = await PDFDocument.create();
    pdf.addPage([100.12345, 200]).setRotation(degrees(90));
    const html = `<button id="csv">a</button><button id="pdf">b</button><script>
      const save = (download, part) => Object.assign(document.createElement('a'), { download, href: URL.createObjectURL(new Blob([part])) }).click();
      const pen = new OffscreenCanvas(9, 9).getContext('2d');
      pen.fillText('early', 0, 0);
      csv.onclick = () => setTimeout(() => save('a.csv', '\\uFEFFa\\r\\n'), 1500);
      pdf.onclick = () => { pen.strokeText(7, 0, 0); save('a.pdf', new Uint8Array([${await pdf.save()}])); };
      </script>`;
    const drawing = {
      sizes: { what: 'pdf_page_sizes' },
      all: { what: 'canvas_text' },
      late: { what: 'canvas_text', after_step: 1 },
    };
    expect(
      await run(html, [
        [[click('#csv')], { text: { what: 'download_entry_text' } }],
        [[click('#pdf')], drawing],
      ]),
    ).toEqual([{ text: '\uFEFFa\r\n' }, { sizes: [[200, 100.123]], all: ['early', '7'], late: ['7'] }]);
  });

  it('waits for a late download that follows an earlier one', async () => {
    const html = `<button id="first">a</button><button id="second">b</button><script>
      const save = (download) => Object.assign(document.createElement('a'), { download, href: 'data:,a' }).click();
      first.onclick = () => save('first.txt');
      second.onclick = () => setTimeout(() => save('second.txt'), 1000);
      </script>`;
    const steps = [click('#first'), { act: 'wait', ms: 500 }, click('#second')];
    expect(await run(html, [[steps, { name: { what: 'download_name' } }]])).toEqual([{ name: 'second.txt' }]);
  });
});

describeInBrowser('the checker, beside a server', () => {
  it('counts outside requests, and lets none of them out', async () => {
    const { url, seen } = await startLoopback();
    const socket = `new WebSocket("${url.replace('http', 'ws')}")`;
    const html = `<p id="out">kept</p><img src="${url}/a.png"><img src="data:,"><a id="away" href="${url}/page">away</a>
      <link rel="preconnect" href="${url}"><script src="../outside.js"></script><script>
      fetch('${url}/api').catch(() => {});
      navigator.sendBeacon('${url}/beacon');
      ${socket};
      new Worker(URL.createObjectURL(new Blob(['${socket}'])));
      </script>`;
    const observe = { requests: { what: 'external_requests' }, out: text('#out') };
    expect(await run(html, [[[click('#away'), { act: 'wait', ms: 1000 }], observe]])).toEqual([
      { requests: 6, out: 'kept' },
    ]);
    expect(seen.connections).toBe(0);
  });

  it('counts each outside part of a page once', async () => {
    const { url } = await startLoopback();
    const html = `<img src="${url}/a.png"><script src="${url}/a.js"></script><link rel="stylesheet" href="${url}/a.css">`;
    expect(await run(html, [[[], { requests: { what: 'external_requests' } }]])).toEqual([{ requests: 3 }]);
  });
});

describe('a downloaded zip', () => {
  const zipped = (files) => ({ name: 'a.zip', bytes: Buffer.from(zipSync(files, { level: 1 })) });

  it('is listed but not unpacked past the size limit, even if it states a false size', async () => {
    const bomb = zipped({ '큰.txt': new Uint8Array(MAX_DOWNLOAD_BYTES + 1) });
    expect(await entryNames(bomb)).toEqual(['큰.txt']);
    await expect(entryBytes(bomb, '큰.txt')).rejects.toThrow('larger than 64 MB');
    bomb.bytes.writeUInt32LE(10, bomb.bytes.lastIndexOf('PK\x01\x02') + 24);
    await expect(entryBytes(bomb, '큰.txt')).rejects.toThrow('too many bytes');
  });

  it('has its names read as UTF-8, even without the flag for that', async () => {
    const zip = zipped({ '깻잎.txt': Buffer.from('a') });
    zip.bytes.writeUInt16LE(0, zip.bytes.lastIndexOf('PK\x01\x02') + 8);
    expect(await entryNames(zip)).toEqual(['깻잎.txt']);
    expect(`${await entryBytes(zip, '깻잎.txt')}`).toBe('a');
  });

  it('is refused with too many entries', async () => {
    const files = Object.fromEntries(
      Array.from({ length: MAX_ZIP_ENTRIES + 1 }, (_, index) => [index, [new Uint8Array(), { level: 0 }]]),
    );
    await expect(entryNames(zipped(files))).rejects.toThrow('more than 10000 entries');
  });
});
