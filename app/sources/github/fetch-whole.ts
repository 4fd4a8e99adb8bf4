/** GitHub gives up after 10 s. The rest is for the download. */
const REQUEST_TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 3;
const REDIRECTS = [301, 302, 307, 308];

type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** A `fetch` for Octokit. The time limit covers the body too, and a body that breaks off fails the request. */
export const fetchWhole =
  (timeoutMs = REQUEST_TIMEOUT_MS): Fetch =>
  async (url, init) => {
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      return await follow(new URL(url), { ...init, redirect: 'manual', signal });
    } catch (error) {
      throw signal.aborted ? new Error(`it took longer than ${timeoutMs / 1000} s`) : error;
    }
  };

/** A renamed repository redirects. Only the API's own host is ever asked. */
async function follow(first: URL, init: RequestInit): Promise<Response> {
  for (let url = first, hop = 0; ; hop++) {
    const response = await fetch(url, init);
    const { status, headers } = response;
    const body = await response.arrayBuffer();
    const location = REDIRECTS.includes(status) && headers.get('location');
    const next = location && URL.canParse(location, url) ? new URL(location, url) : null;
    if (next?.origin !== first.origin || hop === MAX_REDIRECTS) {
      const copy = new Response(body.byteLength > 0 ? body : null, { status, headers });
      // Octokit's paging reads the address of the last page.
      return Object.defineProperty(copy, 'url', { value: url.href });
    }
    url = next;
  }
}
