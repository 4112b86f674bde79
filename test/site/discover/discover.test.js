import { symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findBuild, plainBuild } from '../../../src/site/discover/find-build.js';
import { findProjectFolder } from '../../../src/site/discover/project-config.js';
import { workIn } from '../../support/working-folder.js';

const empty = (...names) => Object.fromEntries(names.map((name) => [name, '']));
const whole = (folder) => empty(`${folder}/index.html`, `${folder}/robots.txt`);
const VERCEL = empty('.vercel/output/config.json', '.vercel/output/functions/a.func/a.js');
const PACKAGE = { 'package.json': '{}' };

function find(files, site) {
  workIn(files);
  return findBuild(site);
}

describe('the search', () => {
  test.each(['dist', 'out', 'build', '_site', 'site', '.output/public', '.vitepress/dist', 'public', 'static', '.'])(
    'finds a site in %s',
    async (folder) => {
      expect((await find({ 'build/app.js': '', ...whole(folder) })).folder).toBe(folder);
    },
  );

  test.each([
    ['a build beats its sources', { ...whole('dist'), ...whole('public') }, 'dist'],
    ['a build one level down', { ...whole('dist/web'), ...whole('public') }, 'dist/web'],
    ['a build two levels down', { ...whole('build/apps/web'), 'public/robots.txt': '' }, 'build/apps/web'],
    ['a build that lost its robots.txt', empty('dist/web/index.html', 'public/robots.txt'), 'dist/web'],
    ['not three levels down', { ...whole('dist/a/b/c'), ...whole('public') }, 'public'],
    ['not in node_modules', { ...whole('dist/node_modules/a'), ...whole('public') }, 'public'],
    ['a report is not the site', { 'build/reports/tests/index.html': '', ...whole('public') }, 'public'],
    ['demos are not the site', { ...whole('.'), ...empty('dist/index.html', 'build/index.html') }, '.'],
    ["Vite's sources are not the site", { ...whole('.'), ...empty('vite.config.ts', 'dist/index.html') }, 'dist'],
    ['a project named site', { ...empty('site/package.json', 'site/index.html'), ...whole('site/dist') }, 'site/dist'],
    ['Jekyll in site', { ...empty('site/_config.yml', 'site/index.html'), ...whole('site/_site') }, 'site/_site'],
    ['Hugo in site', { ...empty('site/hugo.toml', 'site/layouts/index.html'), ...whole('site/public') }, 'site/public'],
    ['a report beside Hugo', { ...empty('hugo.toml', 'build/index.html'), ...whole('public') }, 'public'],
    ["a copy of Gatsby's build", { 'gatsby-config.js': '', ...whole('public'), ...whole('dist') }, 'dist'],
    ["Eleventy's sources are not the site", { ...whole('.'), ...empty('.eleventy.js', '_site/index.html') }, '_site'],
    ['sections named client and server', { ...whole('dist'), ...empty('dist/client/a', 'dist/server/a.js') }, 'dist'],
    ['a section named browser', { ...whole('dist'), ...empty('dist/browser/a', 'dist/3rdpartylicenses.txt') }, 'dist'],
    ['Next.js in Nx', { 'dist/apps/web/.next/routes-manifest.json': '{}' }, 'dist/apps/web/.next'],
    ['a manual', whole('docs/.vitepress/dist'), 'docs/.vitepress/dist'],
    ['a manual beside a demo', { ...whole('docs/.vitepress/dist'), 'index.html': '' }, 'docs/.vitepress/dist'],
    ['a folder with no home page loses', { ...whole('.'), ...empty('sitemap.xml', 'static/robots.txt') }, '.'],
    ['also among builds', { ...whole('out'), ...empty('out/sitemap.xml', 'dist/robots.txt') }, 'out'],
    ['a misnamed file still marks a build', empty('dist/Robots.txt', 'public/robots.txt'), 'dist'],
  ])('%s', async (_, files, folder) => {
    expect((await find(files)).folder).toBe(folder);
  });

  test.each([
    ['vite.config.ts', "// outDir: 'old',\nbuild: { outDir: resolve(import.meta.dirname, 'www') }"],
    ['next.config.js', "distDir: process.env.DIR ?? './www/'"],
    ['svelte.config.js', 'adapter({ pages: "www" })'],
    ['hugo.toml', '\uFEFF# publishDir = "old"\r\npublishdir = "www"\r\n'],
    ['mkdocs.yml', 'site_dir: www # for the host'],
  ])('finds the output that %s names', async (file, text) => {
    expect((await find({ [file]: text, 'public/robots.txt': '', ...whole('www'), ...whole('old') })).folder).toBe(
      'www',
    );
  });

  test('finds nothing where nothing is built', async () => {
    expect(await find({ ...PACKAGE, ...empty('dist/app.js', 'client/app.js', 'server/app.js') })).toBeUndefined();
  });

  test.each([
    ['dist', 'build'],
    ['dist/admin', 'dist/shop'],
  ])('refuses to choose between %s and %s', async (a, b) => {
    await expect(find({ ...whole(a), ...whole(b) })).rejects.toThrow(`\`${a}\` and \`${b}\` each hold a site`);
  });

  test('names the built projects of a monorepo', async () => {
    const files = {
      ...empty('apps/web/package.json', 'apps/api/package.json', 'docs/mkdocs.yml'),
      ...whole('apps/web/dist'),
      ...whole('docs/site'),
    };
    await expect(find({ ...PACKAGE, ...files })).rejects.toThrow('a build in `apps/web` and `docs`.');
  });

  test('takes two paths to one folder for one site', async () => {
    workIn({ '.output/nitro.json': '{}', ...whole('.output/public') });
    symlinkSync(resolve('.output/public'), 'dist', 'junction');
    expect((await findBuild()).folder).toBe('.output/public');
  });
});

describe('host config', () => {
  const FIREBASE = (folder) => ({ 'firebase.json': JSON.stringify({ hosting: { public: folder } }) });

  test.each([
    ['netlify.toml', '[build]\npublish = "www/"'],
    ['vercel.json', '{ "outputDirectory": "www" }'],
    ['wrangler.jsonc', '{ "assets": { "directory": "./www" } }'],
    ['wrangler.toml', 'pages_build_output_dir = "www"'],
    ['firebase.json', '{ "hosting": { "public": "www" } }'],
  ])('in %s finds a build in an unusual place', async (file, text) => {
    expect((await find({ [file]: text, ...whole('www'), ...whole('public') })).folder).toBe('www');
  });

  test('settles a choice between builds', async () => {
    expect((await find({ ...FIREBASE('build'), ...whole('dist'), ...whole('build') })).folder).toBe('build');
  });

  test.each([
    ['wins over a usual output', { ...FIREBASE('www'), ...whole('dist'), ...whole('www') }, 'www'],
    [
      'wins over an older build',
      { ...FIREBASE('dist/a/browser'), ...whole('dist/browser'), ...whole('dist/a/browser'), 'angular.json': '' },
      'dist/a/browser',
    ],
    [
      'does not win with no home page',
      { ...FIREBASE('public'), ...whole('dist'), ...empty('dist/sitemap.xml', 'public/robots.txt') },
      'dist',
    ],
    [
      "does not win over Vercel's output",
      { 'vercel.json': '{ "outputDirectory": "dist" }', ...whole('dist'), ...VERCEL },
      '.vercel/output',
    ],
  ])('%s', async (_, files, folder) => {
    expect((await find(files)).folder).toBe(folder);
  });

  test('that names a folder which is not built is a problem, if the sources are checked instead', async () => {
    const { folder, problems } = await find({ ...FIREBASE('out'), ...whole('.') });
    expect([folder, problems]).toMatchObject([
      '.',
      [{ location: { file: 'firebase.json' }, message: expect.stringContaining('`out`') }],
    ]);
  });

  test.each([
    ['docs', 'docs/browser'],
    [{ base: 'docs', browser: '' }, 'docs'],
    [undefined, 'dist/shop/browser'],
  ])('angular.json names the output %j', async (outputPath, folder) => {
    const angular = JSON.stringify({ projects: { shop: { architect: { build: { options: { outputPath } } } } } });
    expect((await find({ 'angular.json': angular, ...whole(folder), ...whole('build') })).folder).toBe(folder);
  });

  test.each([
    ['names a folder with no site', FIREBASE('www')],
    ['does not parse', { 'firebase.json': '{' }],
  ])('that %s settles nothing', async (_, config) => {
    await expect(find({ ...config, ...whole('dist'), ...whole('build'), ...whole('public') })).rejects.toThrow(
      'each hold a site',
    );
  });
});

describe('a folder that the user names', () => {
  test.each([
    ['a built site with a demo site in it', { ...whole('.'), ...whole('site') }, '.', '.'],
    ['a built site with a package.json', { ...PACKAGE, ...whole('.'), 'dist/index.html': '' }, '.', '.'],
    ['a source folder', { ...PACKAGE, ...whole('dist'), 'public/robots.txt': '' }, 'public', 'public'],
    ['a Vite project', { ...empty('vite.config.ts', 'index.html'), ...whole('dist') }, '.', 'dist'],
    ['a Jekyll project', { '_config.yml': '', ...whole('.'), ...whole('_site') }, '.', '_site'],
    [
      'a project in a monorepo',
      { 'apps/web/package.json': '', ...whole('apps/web/dist') },
      'apps/web',
      'apps/web/dist',
    ],
  ])('%s', async (_, files, site, folder) => {
    expect((await find(files, site)).folder).toBe(folder);
  });

  test('can be taken as it is', () => {
    workIn({ ...PACKAGE, ...whole('old/dist') });
    expect(plainBuild('old')).toEqual({ folder: 'old', projectFolder: '.', layers: [{ folder: 'old' }] });
  });
});

describe('the project folder', () => {
  test.each([
    ['apps/web/dist', 'apps/web/package.json', 'apps/web'],
    ['apps/web/dist', 'apps/netlify.toml', 'apps'],
    ['apps/web', 'apps/web/package.json', 'apps/web'],
    ['apps/web/dist', 'apps/web/dist/package.json', '.'],
    ['.next', '.next/package.json', '.'],
    ['.output/public', '.output/package.json', '.'],
  ])('of %s, beside %s, is %s', (folder, file, project) => {
    workIn(empty(file));
    expect(findProjectFolder(folder)).toBe(project);
  });

  test('is never above the working folder', () => {
    workIn({ ...PACKAGE, ...empty('here/dist/index.html', 'other/dist/index.html', 'shop/package.json') });
    process.chdir('here');
    expect(['dist', '../other/dist', '../shop/dist'].map(findProjectFolder)).toEqual(['.', '../other/dist', '../shop']);
  });
});

const START_SCRIPT = (start) => ({ 'package.json': JSON.stringify({ scripts: { start } }) });
const ASTRO = { 'astro.config.mjs': "adapter: node({ mode: 'standalone' })", ...empty('dist/server/entry.mjs') };
const NITRO = (preset) => ({
  '.output/nitro.json': JSON.stringify({ preset }),
  ...empty('.output/server/index.mjs', '.output/public/_nuxt/a.js'),
});
const SVELTEKIT = empty('build/handler.js', 'build/client/_app/version.json');
const SVELTEKIT_CLOUDFLARE = empty('.svelte-kit/cloudflare/_app/version.json', '.svelte-kit/cloudflare/_worker.js');
const REACT_ROUTER = empty('react-router.config.ts', 'build/client/assets/a.js', 'build/server/index.js');
const NEXT = { '.next/routes-manifest.json': '{}' };
const GATSBY = empty('public/page-data/app-data.json', 'public/index.html');
const WRANGLER = 'npx wrangler dev --port $PORT';

describe('a static build', () => {
  test.each([
    ['Angular', empty('angular.json', 'dist/shop/browser/index.html'), 'dist/shop/browser'],
    [
      'Angular in Nx',
      empty('dist/apps/a/3rdpartylicenses.txt', 'dist/apps/a/browser/en/index.html'),
      'dist/apps/a/browser',
    ],
    ['Gatsby', GATSBY, 'public'],
    ['React Router', { ...REACT_ROUTER, 'build/server/index.js': 'var ssr = false;' }, 'build/client'],
    ['SvelteKit', empty('build/_app/version.json', 'build/200.html'), 'build'],
    ['Next.js', { ...NEXT, ...whole('out') }, 'out'],
    [
      'Next.js with distDir',
      { ...NEXT, '.next/export-detail.json': '{"outDirectory": "/a/www/v2"}', ...whole('www/v2') },
      'www/v2',
    ],
    [
      'Vercel',
      { '.vercel/output/config.json': '', ...whole('.vercel/output/static'), ...whole('dist') },
      '.vercel/output',
    ],
  ])('of %s', async (_, files, folder) => {
    expect(await find(files)).toMatchObject({ folder, server: undefined });
  });

  test('that an earlier export left is not taken for a newer server build', async () => {
    const files = { ...NEXT, '.next/required-server-files.json': '{}', ...whole('out') };
    await expect(find(files)).rejects.toThrow('`.next` and `out` each hold a site');
  });
});

describe('a server build', () => {
  test.each([
    ['Astro', ASTRO, 'dist/client', 'node dist/server/entry.mjs'],
    [
      'Astro as middleware',
      { ...ASTRO, 'astro.config.mjs': '', ...START_SCRIPT('astro dev') },
      'dist/client',
      undefined,
    ],
    ['Astro for Cloudflare', { ...ASTRO, 'dist/server/wrangler.json': '' }, 'dist/client', WRANGLER],
    [
      'Astro for Netlify',
      empty('astro.config.ts', 'dist/a.svg', '.netlify/v1/functions/ssr/ssr.mjs'),
      'dist',
      undefined,
    ],
    ['Astro for Vercel', { ...ASTRO, ...VERCEL }, '.vercel/output', undefined],
    ['Nuxt', NITRO('node-server'), '.output/public', 'node .output/server/index.mjs'],
    ['Nuxt for Lambda', NITRO('aws-lambda'), '.output/public', undefined],
    [
      'Nuxt for Workers',
      NITRO('cloudflare-module'),
      '.output/public',
      `${WRANGLER} .output/server/index.mjs --assets .output/public`,
    ],
    [
      'Nuxt for Pages',
      empty('dist/_nuxt/a.js', 'dist/_worker.js/index.js'),
      'dist',
      'npx wrangler pages dev dist --port $PORT',
    ],
    ['Nuxt for Netlify', empty('dist/_nuxt/a.js', '.netlify/functions-internal/server/a.mjs'), 'dist', undefined],
    ['SvelteKit', SVELTEKIT, 'build', 'node build/index.js'],
    [
      'SvelteKit with its default adapter',
      empty('static/robots.txt', '.svelte-kit/output/client/robots.txt', '.svelte-kit/output/server/a.js'),
      '.svelte-kit/output',
      'npx vite preview --port $PORT',
    ],
    [
      'SvelteKit for Workers',
      { ...SVELTEKIT_CLOUDFLARE, 'wrangler.toml': 'main = "a.js"' },
      '.svelte-kit/cloudflare',
      WRANGLER,
    ],
    [
      'SvelteKit for Vercel',
      { ...VERCEL, '.svelte-kit/output/server/a.js': '' },
      '.vercel/output',
      'npx vite preview --port $PORT',
    ],
    [
      'React Router',
      { ...REACT_ROUTER, ...START_SCRIPT('react-router-serve build/server/index.js') },
      'build/client',
      'npm start',
    ],
    [
      'React Router with no script',
      { ...REACT_ROUTER, 'package.json': JSON.stringify({ dependencies: { '@react-router/serve': '8' } }) },
      'build/client',
      'npx react-router-serve build/server/index.js',
    ],
    ['React Router with no server package', REACT_ROUTER, 'build/client', undefined],
    [
      'Angular',
      empty('dist/my shop/browser/index.csr.html', 'dist/my shop/server/server.mjs'),
      'dist/my shop/browser',
      'node "dist/my shop/server/server.mjs"',
    ],
    ['Gatsby', { ...GATSBY, '.cache/page-ssr/index.js': '' }, 'public', 'npx gatsby serve --port $PORT'],
    ['Next.js', NEXT, '.next', 'npx next start'],
    [
      'Next.js with its own server',
      { ...NEXT, 'server.js': '', ...START_SCRIPT('node server.js') },
      '.next',
      'npm start',
    ],
    ['Next.js after `vercel build`', { ...NEXT, ...VERCEL }, '.next', 'npx next start'],
    ['another framework', empty('dist/client/a.js', 'dist/server/server.js'), 'dist/client', undefined],
  ])('of %s', async (_, files, folder, startCommand) => {
    expect(await find(files)).toMatchObject({ folder, server: { startCommand } });
  });

  test.each([
    [empty('build/handler.js', 'build/client/a/b/_app/version.json'), 'build/prerendered/a/b'],
    [
      empty('.svelte-kit/cloudflare/_worker.js', '.svelte-kit/cloudflare/a/b/_app/version.json'),
      '.svelte-kit/cloudflare/a/b',
    ],
  ])('of SvelteKit knows its base path (%#)', async (files, folder) => {
    const { basePath, rootPath, layers, server } = await find(files);
    expect([basePath, rootPath, layers[0], server !== undefined]).toEqual(['/a/b/', '/a/b/', { folder }, true]);
  });

  test.each(['web', 'web/dist', 'web/dist/client'])('is the same when it is named as %s', async (site) => {
    const files = Object.entries({ ...PACKAGE, ...ASTRO, ...whole('dist/client') });
    expect(await find(Object.fromEntries(files.map(([name, text]) => [`web/${name}`, text])), site)).toMatchObject({
      folder: 'web/dist/client',
      projectFolder: 'web',
      server: { startCommand: 'node dist/server/entry.mjs' },
    });
  });

  test.each([
    ['an endpoint of Astro', { ...ASTRO, 'src/pages/robots.txt.ts': '' }, ['/robots.txt']],
    ['not one that was prerendered', { ...ASTRO, ...empty('src/pages/robots.txt.ts', 'dist/client/robots.txt') }, []],
    ['an endpoint of SvelteKit', { ...SVELTEKIT, 'src/routes/sitemap.xml/+server.ts': '' }, ['/sitemap.xml']],
    ['one in a group', { ...SVELTEKIT, 'src/routes/(seo)/robots.txt/+server.ts': '' }, ['/robots.txt']],
    ['one with a parameter', { ...SVELTEKIT, 'src/routes/sitemap[[page]].xml/+server.ts': '' }, ['/sitemap.xml']],
    ['not one in a section', { ...SVELTEKIT, 'src/routes/blog/sitemap.xml/+server.ts': '' }, []],
    ['one in a layout folder', { ...REACT_ROUTER, 'app/routes/_seo+/robots[.]txt.ts': '' }, ['/robots.txt']],
    ['one in a folder of its own', { ...REACT_ROUTER, 'app/routes/[robots.txt]/route.tsx': '' }, ['/robots.txt']],
    ['a route of Nuxt', { ...NITRO(), 'server/routes/robots.txt.get.ts': '' }, ['/robots.txt']],
    [
      'the modules of Nuxt',
      { ...NITRO(), 'nuxt.config.ts': "['@nuxtjs/robots', '@nuxtjs/sitemap']" },
      ['/robots.txt', '/sitemap.xml'],
    ],
    ['not a module in a comment', { ...NITRO(), 'nuxt.config.ts': "  // '@nuxtjs/seo'," }, []],
    ['nor in a block comment', { ...NITRO(), 'nuxt.config.ts': "[/*\n'@nuxtjs/seo' */] // '@nuxtjs/robots'" }, []],
    ['a module after a glob', { ...NITRO(), 'nuxt.config.ts': "{ '/**': {} }, ['@nuxtjs/robots']" }, ['/robots.txt']],
    ['a route of React Router', { ...REACT_ROUTER, 'app/routes.ts': 'route("/robots.txt", "r.ts")' }, ['/robots.txt']],
    ['a file route of React Router', { ...REACT_ROUTER, 'app/routes/sitemap[.]xml.ts': '' }, ['/sitemap.xml']],
  ])('makes at run time: %s', async (_, files, paths) => {
    expect((await find(files)).runTimePaths).toEqual(paths);
  });

  test.each([
    [NEXT, 'src/proxy.ts'],
    [ASTRO, 'src/middleware/index.ts'],
    [SVELTEKIT, 'src/hooks.server.js'],
    [NITRO(), 'server/middleware/seo.ts'],
  ])('names middleware that mentions X-Robots-Tag (%#)', async (files, file) => {
    const middlewareWith = async (text) => (await find({ ...files, [file]: text })).server.robotsTagMiddleware;
    expect([await middlewareWith("set('x-robots-tag')"), await middlewareWith('')]).toEqual([file, undefined]);
  });
});

test('a build knows the sources of its files', async () => {
  const build = await find({ ...NEXT, ...whole('out'), ...empty('src/app/sitemap.ts', 'public/robots.txt') });
  expect(build.staticFolders).toEqual(['public']);
  expect([...build.generatedFrom]).toEqual([['/sitemap.xml', 'src/app/sitemap.ts']]);
});
