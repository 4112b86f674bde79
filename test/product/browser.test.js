import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { app, CRASH, NOINDEX, ORIGIN, shell } from '../support/app.js';
import { describeWithChrome, processesThatName, shortTemporaryFolder, WITH_CHROME } from '../support/browser.js';
import { action, gate, inDist } from '../support/run.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/serve.js';

const script = (body) => ({ headers: { 'content-type': 'text/javascript' }, body });

describeWithChrome('the bundle', () => {
  test('shows a lost page in the HTML report', async () => {
    const project = scratch(app(CRASH, { paths: ['/'] }));
    expect((await gate(project, ['dist', '--html', 'report.html'], WITH_CHROME)).ids).toEqual(['page-empty']);
    expect(readFileSync(join(project, 'report.html'), 'utf8')).toContain('data:image/jpeg;base64,/9j/');
  });

  test("sends a header to a running site, and keeps it from the site's script", async () => {
    const { url, requests } = await serve({
      '/': shell(),
      '/app.js': ({ headers }) => script(`fetch('/seen?' + [...'${headers['x-token']}'].reverse().join(''));`),
    });
    await gate({}, [url, '--origin', ORIGIN, '--header', 'X-Token: opensesame'], WITH_CHROME);
    expect(requests.find((request) => request.url === '/app.js').headers['x-token']).toBe('opensesame');
    expect(requests.map((request) => request.url).filter((path) => path.startsWith('/seen'))).toEqual(['/seen?neddih']);
  });

  test.each([
    [CRASH, 'page-empty'],
    [`route(); ${NOINDEX}`, 'sitewide-noindex'],
  ])('only warns of what the browser saw in a pull request from a fork: %s', async (code, id) => {
    const repository = (name) => ({ repo: { full_name: name } });
    const pullRequest = { number: 1, head: repository('someone/shop'), base: repository('owner/shop') };
    const event = JSON.stringify({ pull_request: pullRequest, repository: { full_name: 'owner/shop' } });
    const project = scratch({ ...app(code, { paths: ['/'] }), event });
    const env = { ...WITH_CHROME, GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: join(project, 'event') };
    const { exit, summary } = await action(project, { site: 'dist', baseline: 'none' }, env);
    expect(summary).toContain(id);
    expect(summary).toContain('This build lacks its secrets');
    expect(exit).toBe(0);
  });

  test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGKILL'])(
    'leaves no process or profile when it gets %s in a page that never ends',
    async (signal) => {
      const code =
        "const request = new XMLHttpRequest(); request.open('GET', '/running', false); request.send(); for (;;);";
      const { url, requests } = await serve({ '/': shell(), '/app.js': script(code) });
      const temporary = shortTemporaryFolder();
      const env = { ...WITH_CHROME, PATH: process.env.PATH, TMPDIR: temporary };
      const run = spawn(process.execPath, [inDist('cli.js'), 'check', url], { env, stdio: 'ignore' });
      onTestFinished(() => run.kill());
      await expect.poll(() => requests.map((each) => each.url), { timeout: 60_000 }).toContain('/running');
      expect(processesThatName(temporary)).not.toEqual([]);
      run.kill(signal);
      await expect
        .poll(() => [...processesThatName(temporary), ...readdirSync(temporary)], { timeout: 20_000 })
        .toEqual([]);
    },
  );
});
