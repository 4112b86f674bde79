import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NOINDEX, page } from '../../fixtures/sites.js';
import { readHtml } from '../../src/html/read-html.js';
import { refreshTarget, saysNoindex } from '../../src/html/robots-directives.js';
import { referenceMarkup, referenceText } from '../support/html-reference.js';
import { forEvery, mutated, textOf } from '../support/seeded.js';

const NOW = Date.parse('2027-01-02');
const read = (html, options) => readHtml(Buffer.from(html), options);
const canonical = (href, more = '') => `<link rel="canonical" href="${href}"${more}>`;
const refresh = (content) => `<meta http-equiv="Refresh" content="${content}">`;

describe('robots directives', () => {
  test.each([
    'index, NOINDEX',
    'none',
    'nofollow noindex',
    'noindex; nofollow; max-snippet:0',
    'max-snippet:0;noindex',
    'max-snippet: 20, none',
    'max-image-size:large, noindex',
    'future-rule: 3; noindex',
    'googlebot: nofollow, noindex',
    'Googlebot : none',
    'otherbot: nofollow, googlebot: noindex',
    'unavailable_after: 2020-09-21',
    'unavailable_after: 2020-09-21T15:00:00+02:00, nofollow',
    'unavailable_after: Friday, 25-Jun-2010 15:00:00 PST',
    'unavailable_after: Friday, 25-Jun-10 15:00:00 GMT',
    'unavailable_after: Monday, November 1, 2010; nofollow',
    'googlebot: unavailable_after: 25 Nov 2010 15:00:00 PST, max-snippet: 5',
    'unavailable_after: 25 Jun 2040 15:00:00 PST, noindex',
  ])('"%s" keeps a page out', (directives) => {
    expect(saysNoindex(directives, NOW)).toBe(true);
  });

  test.each([
    '',
    'noimageindex',
    'max-image-preview: none',
    'index; max-image-preview:none; follow',
    'otherbot: nofollow, noindex',
    'teoma: noindex',
    'bingbot: max-snippet: 5, noindex',
    'googlebot-news: noindex',
    'otherbot: unavailable_after: 2010-01-01',
    'unavailable_after: 2999-01-01, nofollow',
    'unavailable_after: Monday, June 25, 2040',
    'unavailable_after: Mon, 25 Jun 2040 15:00:00 GMT',
    'unavailable_after: June 25',
    'unavailable_after: 25 Jun 15:00',
    'unavailable_after: never',
  ])('"%s" does not', (directives) => {
    expect(saysNoindex(directives, NOW)).toBe(false);
  });
});

describe('elements', () => {
  test.each([
    `<!-- ${NOINDEX} -->`,
    `<template>${NOINDEX}</template>`,
    `<textarea>${NOINDEX}</textarea>`,
    `<script>write('${NOINDEX}')</script>`,
    `<script><!-- write('<script></script>${NOINDEX}') --></script>`,
    `<style>/* ${NOINDEX} */</style>`,
    `<iframe srcdoc='${NOINDEX}'></iframe>`,
    `<a title='<b>Bold</b>${NOINDEX}'>Link</a>`,
  ])('a tag does not count in %s', (inner) => {
    expect(read(page('', `<p>Text</p>${inner}<meta name=robots content=last>`)).directives).toEqual(['last']);
  });

  test.each([
    '<svg><title/></svg>',
    '<svg><title/><g><title/><style/></g></svg>',
    '<svg/>',
    '<!-->',
    '<a b=c="d>',
    '<svg><title>Icon</svg>',
    '<svg><foreignObject><p></p></foreignObject><title/></svg>',
    ...[
      '<iframe src="/a"/>',
      '<iframe>',
      '<style/>',
      '<script>',
      '<textarea>',
      '<template>',
      '<svg>',
      '<!--',
      '<img src="a',
    ].map((open) => `<noscript>${open}</noscript>`),
  ])('the page goes on after %s', (inner) => {
    expect(read(page('', `${inner}Text${inner}${NOINDEX}`))).toMatchObject({
      directives: ['noindex'],
      textLength: expect.toSatisfy((length) => length > 0),
    });
  });

  test.each([
    ['after a tracking pixel', page(`<noscript><img src=/p></noscript>${canonical('/a')}`), '/a'],
    ['with no head tag', `<title>Shop</title>${canonical('/a')}<p>Text`, '/a'],
    ['twice', page(canonical('/a') + canonical('/a')), '/a'],
    ['beside an alternate', page(canonical('/de', ' hreflang=de') + canonical('/a')), '/a'],
    ['beside one in the body', page(canonical('/a'), canonical('/b')), '/a'],
    ['in conflict', page(canonical('/a') + canonical('/b')), '/a /b'],
    ['after an element that ends the head', page(`<img src=/p>${canonical('/a')}`), ''],
    ['after text that ends the head', page(`Warning${canonical('/a')}`), ''],
  ])('a canonical %s', (_, html, link) => {
    expect(read(html).canonicals.join(' ')).toBe(link);
  });

  test.each(['<div>', '<svg><g>'])('the page goes on after any number of unclosed %s', (tags) => {
    expect(read(`${tags.repeat(100_000)}Text${NOINDEX}`)).toMatchObject({ directives: ['noindex'], textLength: 4 });
  });

  test('resources are the files that a browser loads', () => {
    const head = '<link rel="preload StyleSheet" href="/a?b&amp;c&copy=1"><link rel=modulepreload href=/b.js>';
    const body = `<p>Text</p><script type=module src=" /c.js "></script><SCRIPT SRC=/d.js></SCRIPT>
      <script nomodule src=/old.js></script><script type="text/plain" src=/after-consent.js></script>`;
    expect(read(page(head, body)).resources).toEqual([
      { link: '/a?b&c&copy=1', kind: 'style' },
      { link: '/b.js', kind: 'script' },
      { link: '/c.js', kind: 'module' },
      { link: '/d.js', kind: 'script' },
    ]);
  });

  test('the title is the first one outside SVG, tidied and bounded', () => {
    expect(read('<svg><title>Icon</title></svg><title>\n Tea &amp;\tcake </title><title>B</title>').title).toBe(
      'Tea & cake',
    );
    expect(read(`<title>${'a'.repeat(5000)}`).title).toBe(`${'a'.repeat(300)}…`);
    expect(read('<p>Text').title).toBe('');
  });

  test.each([
    ['<div id=app></div><noscript>Enable scripts<img src=/p></noscript>', false, false],
    ['<p>Loading&hellip;</p>&nbsp;', false, false],
    ['<script type="application/ld+json">{}</script><script> </script>', false, false],
    ['<template><p>Text<img src=a><script>run()</script></template>', false, false],
    ['<script>run()</script>', false, true],
    ['<script src=/app.js></script>', false, true],
    ['<img src=/a.png>', false, true],
    ['<iframe src=/a>No frames</iframe>', false, true],
    ['<svg><title>Icon</title></svg>', false, true],
    ['Loading bays for hire', true, true],
  ])('a body of %s has text: %s, and content: %s', (body, hasText, hasContent) => {
    const markup = read(page('<style>a{}</style>', body));
    expect([markup.textLength > 0, markup.hasContent]).toEqual([hasText, hasContent]);
  });
});

describe('text', () => {
  test.each([
    ['<h1> Tea\n&amp;  cake </h1><p>Größe</p>', 16, 16],
    ['<p>Un<b>believ</b>able<!-- a -->!<br>Yes', 17, 17],
    ['<nav>Menu</nav><article>Skip</article><main>Tea <svg><title>Icon</title><text>pot</text></svg></main>', 17, 7],
    ['<nav>Menu</nav><article>One<article>Two</article>Six</article>End<article>Ten</article>', 24, 15],
    ['<nav>Menu</nav><main><p>Loading…</p></main>', 13, 0],
    ['<template><main>No</main></template><noscript><main>No</main></noscript><script>no</script>Yes', 3, 3],
    ['<my-page><template shadowrootmode="open"><main>Tea</main><template>No</template></template></my-page>pot', 7, 3],
    ['<p>Loading...</p>', 0, 0],
  ])('a body of %s has %i characters, and %i of main text', (body, textLength, mainTextLength) => {
    expect(read(page('', body))).toMatchObject({ textLength, mainTextLength });
  });

  test.each([1999, 2000, 2001, 50_000])('counting stops at 2,000 in a main text of %i after a long menu', (length) => {
    const body = `${'<li><a href="/a">Menu</a></li>'.repeat(1000)}<main> ${'<i>a</i>'.repeat(length)} </main>`;
    expect(read(page('', body))).toMatchObject({ textLength: 2000, mainTextLength: Math.min(length, 2000) });
  });

  const whole = (body, ownPath, title = 'Shop') =>
    read(`<title>${title}</title>${body}`, { readsAllText: true, ownPath });
  const LONG = '<p>Kettles</p>'.repeat(500);

  test('the hash covers the title, all the text, images and frames', () => {
    const ends = ['', 'More', '<img src=a>', '<img src=b>', '<img srcset="c 2x">', '<iframe src=d></iframe>'];
    const hashes = [...ends.map((end) => whole(LONG + end)), whole(LONG, undefined, 'Other')];
    expect(new Set(hashes.map(({ textHash }) => textHash)).size).toBe(7);
  });

  test('the hash covers nothing else', () => {
    const noisy = `<div class=a>\n Sign <a href="/?state=1">in</a></div><input type=hidden value=1>
      <script nonce=1 src=/1.js></script><script>one()</script><noscript><img src=/1></noscript>${canonical('/1')}`;
    expect(whole(noisy).textHash).toBe(whole('Sign in').textHash);
  });

  test.each([
    ['/docs/tea/', '/docs/tea/'],
    ['/docs/tea/', '/docs/tea'],
    ['/docs/tea', '/docs/tea/'],
    ['/caf%C3%A9', '/café'],
    ['/c++(1)/100%', '/c++(1)/100%'],
    ['/a', 'https://shop.test:8080/a'],
  ])('the path %s is taken out where it is shown as %s', (path, shown) => {
    const echo = (own, text) => whole(`<h1>No page</h1><p>${text}</p>at all`, own, `404 ${text}`).textHashWithoutPath;
    expect(echo(path, shown)).toBe(whole('No page at all', undefined, '404').textHash);
  });

  test('a path that is not in the text changes nothing, and one that is all of it leaves no hash', () => {
    const { textHash } = whole('Teapots and/or cups');
    for (const path of ['/', '/cups', '/o', '/kettles']) {
      expect(whole('Teapots and/or cups', path).textHashWithoutPath).toBe(textHash);
    }
    expect(whole('<h1>/tea/</h1>', '/tea/').textHashWithoutPath).toBeUndefined();
  });

  test('links are those that Google follows', () => {
    const body = `${LONG}<a href=" /a?b&amp;c "></a><A HREF=b rel=noopener></A><area href=https://c.test/><a href=b></a>
      <noscript><a href=/d></a></noscript><a></a><a href=#top></a><a href=mailto:a@b></a><a href=/no rel="me NoFollow"></a>
      <template><a href=/no></a></template><!-- <a href=/no> --><span href=/no></span>`;
    expect(whole(body).links).toEqual(['/a?b&c', 'b', 'https://c.test/', '/d']);
    const under = (content) => whole(`<meta name=robots content="${content}"><a href=/a></a>`).links;
    expect(['nofollow', 'none', 'noindex', 'max-image-preview: none'].map(under)).toEqual([[], [], ['/a'], ['/a']]);
  });
});

describe('hydration', () => {
  const APP = '<script src=/main.js></script>';

  test.each([
    '<script src="/shop/_next/static/chunks/main.js" async></script>',
    '<script type=module src="/_nuxt/entry.js"></script>',
    '<link rel=modulepreload href="./_app/immutable/entry/start.js"><script>start()</script>',
    '<script>{ __sveltekit_1a2b = { base: "" } }</script>',
    '<script>window.__remixContext = {}</script>',
    '<script>window.__reactRouterContext = {}</script>',
    `<app-root _nghost-a="" ng-version="19.0.0">Text</app-root>${APP}`,
    `<script id="ng-state" type="application/json">{}</script>${APP}`,
    ...['Gatsby 5.13.0', 'Docusaurus v3.10.2', 'VitePress v1.6.4'].map(
      (name) => `<meta name=generator content="${name}">${APP}`,
    ),
  ])('%s is a mark', (mark) => {
    expect(read(page('', `<p>Text</p>${mark}`)).isHydrated).toBe(true);
  });

  test.each([
    `<a href="/_next/static/a.js">/_next/ and ng-version</a><img src="/_next/image">${APP}`,
    `<pre>window.__NUXT__ = {}</pre><script>if (window.__NUXT__ === undefined) run()</script>`,
    '<meta name=generator content="Astro v5"><astro-island></astro-island><script src=/_astro/client.js></script>',
    '<meta name=generator content="Gatsby 5.13.0"><link rel=stylesheet href=/_next/a.css>',
    `<noscript><script src=/_next/a.js></script></noscript>${APP}`,
  ])('%s is not', (body) => {
    expect(read(page('', `<p>Text</p>${body}`)).isHydrated).toBe(false);
  });
});

describe('redirects', () => {
  const noscript = `<noscript>${refresh('1; url=latest/')}</noscript>`;
  const script = '<script>window.location.replace("latest/" + location.hash)</script>';

  test.each([
    ['0; url=/en/', '/en/'],
    ["0;URL='/en/'", '/en/'],
    ['2.5, /en/', '/en/'],
    ["0 url = /it's ", "/it's"],
    ['0', undefined],
    ['0; url=', undefined],
    ['600; url=/logout', undefined],
  ])('a refresh of "%s" leads to %s', (content, target) => {
    expect(read(page(refresh(content))).redirect).toBe(target);
    expect(refreshTarget(content)).toBe(target);
  });

  test.each(['', 'Redirecting to <a href="latest/">latest/</a>...', '<p>You should have been redirected.</p>'])(
    'a page that only redirects by script is a redirect: %s',
    (body) => {
      expect(read(page(noscript + script, body)).redirect).toBe('latest/');
    },
  );

  test.each([
    ['text of its own', page(noscript + script, '<p>Kettles</p>')],
    ['an article on redirects', page(noscript + script, `<h1>Redirects</h1>${'<p>They are useful.</p>'.repeat(30)}`)],
    ['an app', page(`${noscript}${script}<script src=/app.js></script>`, '')],
    ['no script that redirects', page(`${noscript}<script>run()</script>`, '')],
  ])('a refresh in noscript does not redirect a page with %s', (_, html) => {
    expect(read(html).redirect).toBeUndefined();
  });
});

describe('encodings', () => {
  const html = (head = '') => `${head}<title>Café</title>${canonical('/é')}${NOINDEX}`;

  test.each([
    ['UTF-8 by default', Buffer.from(html())],
    ['UTF-8 with a BOM, whatever the header says', Buffer.from(html('\uFEFF')), 'text/html; charset=latin1'],
    ['UTF-16 LE', Buffer.from(html('\uFEFF'), 'utf16le')],
    ['UTF-16 BE', Buffer.from(html('\uFEFF'), 'utf16le').swap16()],
    ['a meta charset', Buffer.from(html('<meta charset=iso-8859-1>'), 'latin1')],
    [
      'the header before the meta tag',
      Buffer.from(html('<meta charset=utf-8>'), 'latin1'),
      'text/html;Charset="Latin1"',
    ],
    ['an unknown charset', Buffer.from(html('<meta charset=nonsense>')), 'text/html; charset=nonsense'],
    ['UTF-16 declared on UTF-8 bytes', Buffer.from(html('<meta charset=utf-16>'))],
  ])('reads %s', (_, bytes, contentType) => {
    expect(readHtml(bytes, { contentType })).toMatchObject({
      title: 'Café',
      canonicals: ['/é'],
      directives: ['noindex'],
    });
  });

  test('reads Shift_JIS', () => {
    expect(readHtml(Buffer.from('<meta charset=Shift_JIS><title>\x93\xfa\x96\x7b', 'latin1')).title).toBe('日本');
  });
});

test('the hash of the HTML changes with the head and with the body', () => {
  const [first, otherHead, otherBody] = [page('', 'One'), page(NOINDEX, 'One'), page('', 'Two')].map((html) =>
    read(html),
  );
  expect([otherHead, otherBody].map(({ htmlHash }) => htmlHash === first.htmlHash)).toEqual([false, false]);
});

describe('generated pages', () => {
  const TAGS = [
    NOINDEX,
    '<META content="a>b" Name=Googlebot />',
    canonical('/a'),
    canonical('/é'),
    '<link rel=sitemap href=/map.xml>',
    "<link\nrel='stylesheet'href='/a.css?a&amp;b'>",
    '<base href=/base/>',
    '<meta name=description content="A page"> <link rel="icon" href="/a.png"/>',
    '<meta name="&#114;obots" content="none">',
  ];
  const SCRIPTS = ['<script src=/a.js></script>', '<script type=module src="/b.js"></SCRIPT >'];
  const TEXTS = [' ', '\n', 'Größe', 'a > b', '1 < 2', '&amp;'];
  const OTHERS = ['<br>', '<img src=a>', '<b>Loading…</b>', '<!---->', '<!-->', '<?php a ?>', '</i>', '<i a=b="c></i>'];
  const SVG = [
    '<title/>',
    '<title>Icon</title>',
    '<style/>',
    '<desc/>',
    '<path d="M0 0"/>',
    '<g><style>a{}</style></g>',
  ];
  const RAW = ['script', 'script type="application/json"', 'style', 'textarea', 'title', 'iframe', 'noframes', 'xmp'];

  const wrap = ([tag, inner]) => `<${tag}>${inner}</${tag.split(' ')[0]}>`;
  const decoy = textOf([...TAGS, ...TEXTS, '<div>', '</div>', '<template>', '<script src=/no.js>', '</p>'], 3);
  const { nodes } = fc.letrec((tie) => ({
    nodes: fc.array(tie('node'), { maxLength: 5 }).map((some) => some.join('')),
    node: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...TAGS, ...SCRIPTS),
      fc.constantFrom(...TEXTS, ...OTHERS),
      fc.tuple(fc.constantFrom(...RAW), decoy).map(wrap),
      fc.tuple(fc.constant('svg width=1'), textOf(SVG, 4)).map(wrap),
      fc
        .tuple(
          fc.constant('noscript'),
          textOf([NOINDEX, ...TEXTS, ...SCRIPTS, '<img src=a>', '<iframe src="a"/>', '<!--'], 3),
        )
        .map(wrap),
      decoy.map((inner) => `<!--${inner}-->`),
      decoy.map((inner) => `<script><!--<script>${inner}</script>${inner}--></script>`),
      decoy.map((inner) => `<span title='${inner.replaceAll("'", '')}'></span>`),
      fc
        .tuple(
          fc.constantFrom('div', 'section class="a b" hidden', 'my-tag', 'template', 'main', 'article'),
          tie('nodes'),
        )
        .map(wrap),
      tie('nodes').map((inner) => `<div><template shadowrootmode=open>${inner}</template></div>`),
    ),
  }));
  const pages = fc.oneof(
    nodes,
    fc
      .tuple(nodes, nodes)
      .map(([head, body]) => `<!doctype html><html><head>${head}</head><body>${body}</body></html>`),
    nodes.map((body) => page('', `<p>Text</p>${body}`)),
  );

  test('the reader agrees with parse5', () => {
    const withHasText = (markup) => ({ ...markup, hasText: markup.textLength > 0 });
    forEvery([pages], (html) => expect(withHasText(read(html))).toMatchObject(referenceMarkup(html)), 2000);
  });

  test('the lengths of text agree with parse5, but for the gaps between words', () => {
    forEvery(
      [nodes],
      (body) => {
        // The reader decodes references in the obsolete `<xmp>`, and browsers do not.
        const html = page('', `<main>Tea</main>${body.replaceAll('xmp>', 'textarea>')}`);
        const { all, main } = referenceText(html);
        const { textLength, mainTextLength } = read(html);
        for (const [length, text] of [
          [textLength, all],
          [mainTextLength, main],
        ]) {
          expect(length).toBeGreaterThanOrEqual(text.length);
          expect(length).toBeLessThan(text.length * 2);
        }
      },
      1000,
    );
  });

  test('any bytes are read, and skipping markup changes nothing', () => {
    const sample = page(
      TAGS.join(''),
      `<p>Text</p><main><a href="/a" b='c'>d</a> <b>é&amp;</b><!-- e --><svg><g>f</g></svg><img src=g></main>${SCRIPTS.join('<hr>')}${NOINDEX}`,
    );
    const damaged = mutated(sample, ['<', '>', '"', "'", '=', '/', '<!--', '-->', '<script>', '<textarea>', '<a b="']);
    forEvery(
      [
        fc.oneof(
          damaged,
          damaged,
          pages.map((html) => Buffer.from(html)),
          fc.uint8Array(),
        ),
        fc.boolean(),
      ],
      (bytes, readsAllText) =>
        expect(readHtml(bytes, { readsAllText })).toEqual(readHtml(bytes, { readsAllText, skipsNothing: true })),
      3000,
    );
  });
});

test('the text that React streams after the main element counts as main text', () => {
  const streamed = `<main>Loading…</main><div hidden id="S:0">${'Text. '.repeat(50)}</div>`;
  expect(read(page('<script src="/_next/main.js"></script>', streamed)).mainTextLength).toBeGreaterThan(200);
});
