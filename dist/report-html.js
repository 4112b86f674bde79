export const id = 8014;
export const ids = [8014];
export const modules = {

/***/ 38014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderHtml: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/project.ts + 1 modules
var project = __webpack_require__(88669);
// EXTERNAL MODULE: ./src/report/finding.ts
var report_finding = __webpack_require__(59023);
;// CONCATENATED MODULE: ./src/report/html-assets.ts
// What the HTML report carries with it, as it may load nothing.
/** Fills and filters the table. Text from the site only ever becomes a text node. */
const SCRIPT = String.raw `
const PAGE_SIZE = 50;
const browser = document.querySelector('#browser');
const form = browser.querySelector('form');
const { text, show, section } = form.elements;
const [previous, next] = browser.querySelectorAll('button');
const [{ origin: siteOrigin, labels }, ...chunks] = Array.from(
  document.querySelectorAll('script[type="application/json"]'),
  (script) => JSON.parse(script.textContent),
);

function readable(path) {
  try {
    return path.includes('%') ? decodeURI(path) : path;
  } catch {
    return path;
  }
}

// The pages that need attention come first.
const rank = ({ outcome, isLost }) => (isLost ? 0 : ({ blocked: 1, indexable: 3, unchecked: 4 })[outcome] ?? 2);
const pages = chunks
  .flatMap(({ states, rows }) => rows.map(([path, id, title = '']) => ({ path, title, state: states[id], words: '' })))
  .sort((a, b) => rank(a.state) - rank(b.state));
let matches = pages;
let first = 0;

function isShown({ kind, outcome, before, isLost }, choice) {
  if (choice === 'changed') return before;
  if (kind === 'former') return choice === 'former';
  return choice === outcome || (choice === 'lost' && isLost);
}

function hasWords(page, words) {
  const { path, title, state } = page;
  page.words ||= [path, path.includes('%') ? readable(path) : '', title, state.reason, state.target].join(' ').toLowerCase();
  return words.every((word) => page.words.includes(word));
}

function filter() {
  const words = text.value.toLowerCase().replace(siteOrigin, '').split(/\s+/).filter(Boolean);
  const choice = show.value;
  const sectionId = section.value && Number(section.value);
  matches = pages.filter(
    (page) =>
      (choice === '' || isShown(page.state, choice)) &&
      (sectionId === '' || (page.state.section === sectionId && page.state.kind !== 'former')) &&
      (words.length === 0 || hasWords(page, words)),
  );
  draw(0);
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

function link(url) {
  const href = url.startsWith('/') ? siteOrigin + url : url;
  const label = readable(href.startsWith(siteOrigin + '/') ? href.slice(siteOrigin.length) : href);
  return /^https?:\/\//.test(href) ? element('a', { href }, label) : label;
}

function toRow({ path, title, state: { kind, outcome, isLost, reason = '', target, before, screenshot } }) {
  const note = (...children) => element('small', {}, ...children);
  const label = element('span', { className: 'outcome' }, labels[outcome]);
  label.dataset.outcome = outcome;
  if (isLost && target) label.append(', lost');
  const was = before && note('Before: ' + labels[before]);
  const sentence = reason.charAt(0).toUpperCase() + reason.slice(1);
  const why = sentence.split('\x60').map((part, index) => (index % 2 ? element('code', {}, part) : part));
  const picture = screenshot !== undefined && note(element('a', { href: '#screenshot-' + screenshot }, 'Screenshot'));
  return element(
    'tr',
    {},
    element('td', {}, link(path), title && note(element('bdi', {}, title))),
    element('td', {}, label, was, kind === 'former' && note('No longer listed')),
    element('td', {}, ...why, target && note('→ ', link(target)), picture),
  );
}

function draw(start) {
  first = start;
  const shown = matches.slice(first, first + PAGE_SIZE);
  const [from, to, total] = [first + 1, first + shown.length, matches.length].map((n) => n.toLocaleString('en'));
  browser.querySelector('tbody').replaceChildren(...shown.map(toRow));
  browser.querySelector('[role=status]').textContent = shown.length ? from + '–' + to + ' of ' + total : 'No page matches.';
  // A button that is really disabled would lose the keyboard's focus.
  previous.ariaDisabled = first === 0;
  next.ariaDisabled = first + PAGE_SIZE >= matches.length;
  previous.hidden = next.hidden = matches.length <= PAGE_SIZE;
}

form.addEventListener('input', filter);
form.addEventListener('submit', (event) => event.preventDefault());
for (const [button, step] of [[previous, -PAGE_SIZE], [next, PAGE_SIZE]]) {
  button.addEventListener('click', () => {
    if (button.ariaDisabled === 'true') return;
    draw(first + step);
    form.scrollIntoView({ block: 'nearest' });
  });
}
for (const shortcut of document.querySelectorAll('[data-show], [data-section]')) {
  shortcut.addEventListener('click', () => {
    text.value = '';
    show.value = shortcut.dataset.show ?? '';
    section.value = shortcut.dataset.section ?? '';
    filter();
  });
}
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === text || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  text.focus();
});
browser.hidden = false;
filter();
`;
const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0f1216);
  --card: light-dark(#fff, #181c22);
  --tint: light-dark(#f1f3f6, #232932);
  --line: light-dark(#dfe3e9, #2e3540);
  --text: light-dark(#171c24, #e7eaef);
  --quiet: light-dark(#596372, #9ba5b4);
  --link: light-dark(#1a5cc8, #82b1ff);
}
.clean { --color: light-dark(#157a47, #4cc38a) }
.error { --color: light-dark(#c42b33, #ff8085) }
.warning { --color: light-dark(#946200, #f0b849) }
.notice { --color: var(--link) }
[data-outcome=indexable] { --color: light-dark(#2ea36b, #3cb179) }
[data-outcome=blocked] { --color: light-dark(#7c52d6, #a585f0) }
[data-outcome=error] { --color: light-dark(#8f1d2c, #ffb3b8) }
[data-outcome=missing] { --color: light-dark(#e5484d, #ec5d62) }
[data-outcome=redirected] { --color: light-dark(#3b82e6, #5b9bf5) }
[data-outcome=noindex] { --color: light-dark(#eda112, #f0b849) }
[data-outcome=not-canonical] { --color: light-dark(#0e6a80, #6fd3e8) }
[data-outcome=empty] { --color: light-dark(#d6519f, #e879bd) }
[data-outcome=unchecked] { --color: light-dark(#c3c9d2, #4a5361) }

* { box-sizing: border-box; margin: 0 }
[hidden] { display: none !important }
body { max-width: 70rem; margin: auto; padding: 0 1.5rem; background: var(--page); color: var(--text);
  font: 0.9375rem / 1.5 system-ui, sans-serif; overflow-wrap: anywhere; font-variant-numeric: tabular-nums }
a { color: var(--link); text-decoration: none }
a:hover, footer a, .meta a { text-decoration: underline }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px }
section:focus-visible { outline: none }
code, pre { font: 0.875em / 1.5 ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace }
code { padding: 0.1em 0.35em; border-radius: 4px; background: color-mix(in srgb, var(--quiet) 13%, transparent); unicode-bidi: isolate }
.fix code, .verdict code { display: inline-block; padding-block: 0 }
pre { padding: 0.75rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card); overflow: auto; max-height: 13rem }
small, footer, .quiet { color: var(--quiet) }
small { display: block; font-size: 0.8125rem }
h2 { font-size: 1.125rem }
h3 { font-size: 1rem; font-weight: 600 }
section { padding-top: 2rem }
section > * + *, details > * + *, .finding > * + *, #scope .card > * + *, .fix > * + * { margin-top: 0.625rem }
section > h3 { margin-top: 1.5rem }
summary { width: fit-content; padding: 0.25rem 0; color: var(--quiet); cursor: pointer }
footer { margin-top: 2rem; padding: 1rem 0 2rem; border-top: 1px solid var(--line); font-size: 0.8125rem }

header, nav, .meta { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.25rem 1.25rem }
header { justify-content: space-between; padding: 1.25rem 0; color: var(--quiet) }
header b { margin-right: 0.5rem; color: var(--text) }
nav a { color: inherit; font-size: 0.875rem }
.card { padding: 1rem 1.25rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card) }
.grid { display: grid; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); gap: 0.625rem }
.grid:empty { display: none }

.verdict { display: grid; grid-template-columns: auto 1fr; gap: 0.125rem 1.125rem; padding: 1.5rem; border-radius: 10px;
  border: 1px solid color-mix(in srgb, var(--color) 30%, var(--card)); background: color-mix(in srgb, var(--color) 8%, var(--card)) }
.verdict svg { grid-row: span 2; width: 3rem; margin-top: 0.375rem; border-radius: 50%; background: var(--color);
  fill: none; stroke: var(--card); stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round }
h1 { font-size: 1.625rem; line-height: 1.3; letter-spacing: -0.01em }

.outcome { white-space: nowrap }
.outcome::before { content: ''; display: inline-block; width: 0.65em; height: 0.65em; margin-right: 0.5em; border-radius: 3px; background: var(--color) }
.legend { display: flex; flex-wrap: wrap; gap: 0 0.5rem; margin: -0.25rem -0.625rem 0.75rem }
.legend a, .chart > * { padding: 0.375rem 0.625rem; border-radius: 6px; color: inherit }
.legend a:hover, .chart a:hover { background: var(--tint); text-decoration: none }
.legend span { color: var(--quiet); font-size: 0.8125rem }
.legend b { display: block; font-size: 1.625rem; line-height: 1.25 }
.chart { display: grid; grid-template-columns: fit-content(14rem) 1fr fit-content(18rem); gap: 0 1rem; margin: 0 -0.625rem }
.chart > * { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: center }
.chart > :not([data-section]) { color: var(--quiet) }
.chart bdi { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.chart small { text-align: right }
.bar { display: flex; gap: 2px; height: 0.875rem }
.bar i { min-width: 4px; border-radius: 3px; background: var(--color) }
.bar i, .outcome::before, .verdict svg { forced-color-adjust: none; print-color-adjust: exact }

.meta { gap: 0.25rem 0.75rem; color: var(--quiet); font-size: 0.8125rem }
.meta a { color: inherit }
.meta code { padding: 0; background: none; font-size: 1em }
.level { padding: 0.0625rem 0.5rem; border-radius: 1rem; color: var(--color); font-weight: 600; text-transform: capitalize;
  background: color-mix(in srgb, var(--color) 10%, transparent) }
.urls { display: flex; flex-wrap: wrap; gap: 0.25rem 0.5rem; margin-top: 0.5rem; padding: 0; list-style: none; color: var(--quiet) }
.urls code { color: var(--text) }
.urls + details { margin-top: 0.25rem; font-size: 0.875rem }
.grid .urls { flex-direction: column }
.fix { padding: 0.75rem 1rem; border-radius: 8px; background: var(--tint) }
.fix > b { float: left; margin-right: 0.625rem }
.fix > b + p { margin: 0 }
.strip { display: flex; gap: 0.625rem; padding-bottom: 0.625rem; overflow-x: auto }
figure.card { flex: 0 0 14.5rem; padding: 0; overflow: hidden }
figure:target { outline: 2px solid var(--link); outline-offset: -2px }
figure img { display: block; max-width: 100%; max-height: 20rem; margin: 0.875rem auto 0; outline: 1px solid var(--line) }
figcaption { padding: 0.625rem 0.875rem; font-size: 0.875rem }

#browser { padding: 0 }
form { display: grid; grid-template-columns: 2fr 1fr 1fr; gap: 0.75rem; padding: 1rem 1.25rem 0.25rem }
label, th { min-width: 0; color: var(--quiet); font-size: 0.8125rem; font-weight: 600; text-align: left }
input, select, button { height: 2.5rem; padding: 0 0.75rem; border: 1px solid color-mix(in srgb, var(--quiet) 55%, var(--card));
  border-radius: 6px; background: var(--card); color: var(--text); font: 0.9375rem system-ui, sans-serif }
input, select { width: 100%; margin-top: 0.25rem; text-overflow: ellipsis }
input::placeholder { color: var(--quiet) }
button { height: 2.25rem; cursor: pointer }
button[aria-disabled=true] { opacity: 0.45; cursor: default }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th, td { padding: 0.5rem 1.25rem; vertical-align: top }
th:nth-child(2) { width: 13.5rem }
tr { border-top: 1px solid var(--line) }
td a { scroll-margin-top: 5rem }
.pager { position: sticky; top: 0; display: flex; align-items: center; gap: 0.5rem; padding: 0.5rem 1.25rem; background: var(--card) }
.pager span { flex: 1; color: var(--quiet) }

@media (max-width: 44rem) {
  body { padding: 0 0.75rem }
  h1, .legend b { font-size: 1.25rem }
  .card, .verdict, form { padding: 0.875rem }
  .verdict { column-gap: 0.75rem }
  .verdict svg { grid-row: auto; width: 1.75rem; margin: 0 }
  .chart { grid-template-columns: 1fr fit-content(60%) }
  .bar { grid-area: 2 / 1 / 3 / -1; margin-top: 0.25rem }
  form { grid-template-columns: 1fr 1fr }
  label:first-child { grid-column: 1 / -1 }
  input, select { font-size: 1rem }
  thead, td:empty { display: none }
  table, tbody, tr, td { display: block }
  tr, .pager { padding: 0.625rem 0.875rem }
  td { padding: 0.125rem 0 }
  .outcome ~ small { display: inline-block; margin-left: 0.75rem }
  .verdict > div { grid-column: 1 / -1; margin-top: 0.375rem }
}
`;

// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/report/data-formats.ts
var data_formats = __webpack_require__(94745);
// EXTERNAL MODULE: ./src/report/message.ts
var report_message = __webpack_require__(3061);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
;// CONCATENATED MODULE: ./src/report/html-pages.ts
// The parts of the HTML report that are made from the pages. These are read twice: to count them, and to write them.






const OUTCOMES_IN_ORDER = Object.keys(summary/* OUTCOME_LABELS */.Zb);
/** A site may have a section for each page. Past this many, the rest are counted as one. */
const MAX_SECTIONS = 5000;
const MAX_CHART_ROWS = 10;
const ROWS_PER_CHUNK = 1000;
/** Some pages, counted by outcome. */
class Tally {
    outcomes = new Map();
    total = 0;
    lost = 0;
    add({ outcome, isLost }) {
        (0,collections/* increment */.GV)(this.outcomes, outcome);
        this.total++;
        if (isLost)
            this.lost++;
    }
    count(outcome) {
        return this.outcomes.get(outcome) ?? 0;
    }
}
function tallyPages(pages, { checked, lostSections }) {
    const [current, former] = [new Tally(), new Tally()];
    // The sections with lost pages come first, so that the limit leaves none of them out.
    const bySection = new Map(lostSections.map(({ section }) => [section, new Tally()]));
    const pictured = [];
    let changed = 0;
    for (const page of pages) {
        if (page.screenshot)
            pictured.push(page);
        if (changedFrom(page))
            changed++;
        (page.kind === 'former' ? former : current).add(page);
        if (page.kind === 'former')
            continue;
        if (!bySection.has(page.section) && bySection.size < MAX_SECTIONS)
            bySection.set(page.section, new Tally());
        bySection.get(page.section)?.add(page);
    }
    const { origin = '', path = '/' } = (0,address/* parseAddress */.or)(checked.origin ?? '') ?? {};
    const top = (0,address/* asFolder */.hS)(path);
    const harm = (tally) => tally.lost + tally.count('blocked');
    const sections = [...bySection]
        .filter(([, { total }]) => total > 0)
        .map(([path, tally]) => ({ path, label: path === top ? 'Top level' : readable(path), tally }))
        .sort(({ tally: a }, { tally: b }) => harm(b) - harm(a) || b.total - a.total);
    // Only the first few are in view, so each reason comes once before any is repeated.
    const withScreenshot = (0,collections/* unique */.Am)([...(0,collections/* unique */.Am)(pictured, ({ reason }) => reason), ...pictured]);
    return { origin, current, former, sections, total: current.total + former.total, changed, withScreenshot };
}
/** The count of each outcome, which is also the legend, and a bar for each section. Each links to its pages. */
function renderOverview({ current, former, sections, total }) {
    if (total === 0)
        return '';
    const legend = OUTCOMES_IN_ORDER.filter((outcome) => current.count(outcome) > 0).map((outcome) => `<a href="#pages" data-show="${outcome}"><span class="outcome" data-outcome="${outcome}">${summary/* OUTCOME_LABELS */.Zb[outcome]}</span><b>${(0,format/* formatNumber */.ZV)(current.count(outcome))}</b></a>`);
    const shown = sections.slice(0, sections.length > MAX_CHART_ROWS ? MAX_CHART_ROWS - 1 : undefined);
    const bars = [
        ...shown.map(({ label, tally }, index) => renderBar(label, `data-section="${index}"`, (each) => tally.count(each))),
        renderBar('Other sections', '', (each) => current.count(each) - (0,collections/* sum */.cz)(shown, ({ tally }) => tally.count(each))),
        renderBar('No longer listed', 'data-show="former"', (each) => former.count(each)),
    ];
    return `<div class="card"><div class="legend">${legend.join('')}</div><div class="chart">${bars.join('')}</div></div>`;
}
function renderBar(name, filter, count) {
    const present = OUTCOMES_IN_ORDER.filter((outcome) => count(outcome) > 0);
    if (present.length === 0)
        return '';
    const describe = (outcome) => `${summary/* OUTCOME_LABELS */.Zb[outcome]}: ${(0,format/* formatNumber */.ZV)(count(outcome))}`;
    const parts = present.map((outcome) => `<i data-outcome="${outcome}" style="flex-grow:${count(outcome)}" title="${describe(outcome)}"></i>`);
    const bar = `<span class="bar" role="img" aria-label="${present.map(describe).join(', ')}">${parts.join('')}</span>`;
    const content = `<bdi>${(0,report_message/* escapeMarkup */.My)(name)}</bdi>${bar}<small>${caption(present, count)}</small>`;
    return filter ? `<a href="#pages" ${filter}>${content}</a>\n` : `<div>${content}</div>\n`;
}
/** "117 of 120 indexable", or where no page is, what they are instead: "10 missing, 2 redirected". */
function caption(present, count) {
    const describe = (outcome) => `${(0,format/* formatNumber */.ZV)(count(outcome))} ${outcome === 'blocked' ? outcome : (0,format/* uncapitalize */.YF)(summary/* OUTCOME_LABELS */.Zb[outcome])}`;
    if (count('indexable') === 0)
        return present.map(describe).join(', ');
    const share = `${(0,format/* formatNumber */.ZV)(count('indexable'))} of ${(0,format/* formatNumber */.ZV)((0,collections/* sum */.cz)(present, count) - count('unchecked'))} indexable`;
    return count('unchecked') > 0 ? `${share}, ${describe('unchecked')}` : share;
}
function renderScreenshots({ withScreenshot, origin }) {
    const figures = withScreenshot.map(({ url, reason, screenshot = [] }, index) => {
        const path = (0,report_message/* escapeMarkup */.My)(readable(withoutOrigin(url, origin)));
        return `<figure class="card" id="screenshot-${index}" tabindex="-1">
<img alt="Screenshot of ${path}" src="data:image/jpeg;base64,${Buffer.from(screenshot).toString('base64')}">
<figcaption><code>${path}</code> ${(0,report_message/* toInlineHtml */.IV)(reason ?? '')}</figcaption></figure>`;
    });
    return figures.length > 0
        ? `<h3>What the browser saw</h3><div class="strip" role="group" aria-label="Screenshots" tabindex="0">${figures.join('')}</div>`
        : '';
}
/** The filters and an empty table, which the script fills. */
function renderTable({ current, former, sections, total, changed }) {
    if (total === 0)
        return '';
    const option = (value, label, count) => count > 0 ? `<option value="${value}">${(0,report_message/* escapeMarkup */.My)(label)} (${(0,format/* formatNumber */.ZV)(count)})</option>` : '';
    const group = (label, options) => options && `<optgroup label="${label}">${options}</optgroup>`;
    const outcomes = OUTCOMES_IN_ORDER.map((each) => option(each, summary/* OUTCOME_LABELS */.Zb[each], current.count(each)));
    const changes = option('changed', 'Outcome changed', changed) + option('former', 'No longer listed', former.total);
    return `<noscript><p class="card quiet">The table of ${(0,format/* pluralize */.td)(total, 'page')} needs JavaScript. <code>--format csv</code> has the same rows.</p></noscript>
<div class="card" id="browser" hidden>
<form role="search">
<label>Search<input name="text" type="search" placeholder="URL, title or reason" autocomplete="off" aria-keyshortcuts="/"></label>
<label>Show<select name="show"><option value="">All pages</option>${group('In this deploy', option('lost', 'Lost', current.lost) + outcomes.join(''))}${group('Since the last deploy', changes)}</select></label>
<label>Section<select name="section"><option value="">All sections</option>${sections.map(({ label, tally }, index) => option(index, label, tally.total)).join('')}</select></label>
</form>
<div class="pager"><span role="status"></span><button type="button">Previous</button><button type="button">Next</button></div>
<table><thead><tr><th scope="col">Page<th scope="col">Outcome<th scope="col">Why<tbody></table>
</div>`;
}
/** The rows as JSON, for the script in html-assets.ts. What many rows share is written once for each chunk. */
function* renderRows(pages, counts) {
    const { origin, sections, withScreenshot } = counts;
    const sectionIds = new Map(sections.map(({ path }, index) => [path, index]));
    const screenshotIds = new Map(withScreenshot.map(({ url }, index) => [url, index]));
    const toElement = (data) => `<script type="application/json">${(0,data_formats/* renderEmbeddedJson */.Dl)(data)}</script>\n`;
    yield toElement({ origin, labels: summary/* OUTCOME_LABELS */.Zb });
    for (const batch of (0,collections/* inBatches */.oq)(pages, ROWS_PER_CHUNK)) {
        const stateIds = new Map();
        const states = [];
        const rows = batch.map((page) => {
            const { url, title, kind, section, outcome, isLost, reason, target } = page;
            const before = changedFrom(page);
            const screenshot = screenshotIds.get(url);
            const key = `${kind} ${section} ${outcome} ${isLost} ${before} ${screenshot} ${target} ${reason}`;
            if (!stateIds.has(key)) {
                stateIds.set(key, states.length);
                states.push({ kind, section: sectionIds.get(section), outcome, isLost, reason, target, before, screenshot });
            }
            return [withoutOrigin(url, origin), stateIds.get(key), ...(title ? [title] : [])];
        });
        yield toElement({ states, rows });
    }
}
/** The outcome that a page had, if it has another now. A page that one of the two runs left out has not changed. */
function changedFrom({ before, outcome }) {
    return before === outcome || before === 'unchecked' || outcome === 'unchecked' ? undefined : before;
}
function withoutOrigin(url, origin) {
    return url.startsWith(`${origin}/`) ? url.slice(origin.length) : url;
}
/** A path as a browser's address bar shows it. */
function readable(path) {
    try {
        return decodeURI(path);
    }
    catch {
        return path;
    }
}

;// CONCATENATED MODULE: ./src/report/html.ts
// The HTML report. All but the table of pages is plain markup, so it also shows where scripts are turned off.








const MAX_LIST_ITEMS = 200;
const MAX_URLS_IN_VIEW = 4;
const ICON_PATHS = { error: 'M8 8l8 8M16 8l-8 8', warning: 'M12 6.5v7M12 17.5v0', clean: 'M7 12.5l3.5 3.5 6.5-7' };
function* renderHtml({ report, pages }) {
    const { origin, site } = report.checked;
    const counts = tallyPages(pages, report);
    const outline = (0,summary/* outlineOf */.W4)(report);
    const { level, verdict } = outline;
    const name = (0,report_message/* escapeMarkup */.My)((origin ?? site).replace(/^https:\/\//, ''));
    const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICON_PATHS[level]}"/></svg>`;
    const sections = [
        ['outcomes', 'Outcomes', renderOverview(counts)],
        ['findings', 'Findings', renderFindings(outline, report) + renderScreenshots(counts)],
        ['changes', 'Since the last deploy', renderChanges(outline, report)],
        ['scope', 'What was checked', renderScope(outline, report)],
        ['pages', 'Pages', renderTable(counts)],
    ].filter(([, , body]) => body);
    const facts = [...outline.pageFacts, outline.changeSummary].filter(Boolean);
    const scriptHash = (0,external_node_crypto_.createHash)('sha256').update(SCRIPT).digest('base64');
    yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="robots-gate ${project/* VERSION */.xv}">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="robots" content="noindex">
<title>${(0,report_message/* escapeMarkup */.My)(verdict.replaceAll('`', ''))} · ${name} · robots-gate</title>
<style>${STYLE}</style>
<header>
<p><b>${name}</b> Page indexing report</p>
<nav aria-label="Contents">${sections.map(([id, title]) => `<a href="#${id}">${title}</a>`).join('')}</nav>
</header>
<main>
<div class="verdict ${level}">${icon}<h1>${(0,report_message/* toInlineHtml */.IV)(verdict)}</h1><div>${facts.map(paragraphs).join('')}</div></div>
${sections.map(([id, title, body]) => `<section id="${id}" tabindex="-1"><h2>${title}</h2>\n${body}</section>`).join('\n')}
</main>
<footer><a href="${project/* HOMEPAGE */.py}">robots-gate</a> ${project/* VERSION */.xv}</footer>
`;
    if (counts.total === 0)
        return;
    yield* renderRows(pages, counts);
    yield `<script>${SCRIPT}</script>\n`;
}
function renderFindings({ problems, known, notices, harmless, waived }, report) {
    const cards = (findings) => renderSome(findings, (finding) => renderCard(finding, report));
    return [
        cards(problems) || `<p class="card quiet">No errors, and no ${known.items.length > 0 ? 'new ' : ''}warnings.</p>`,
        collapsed(known.title, cards(known.items)),
        collapsed(notices.title, cards(notices.items) + harmless.map(paragraphs).join('')),
        collapsed(waived.title, cards(waived.items)),
    ].join('');
}
function renderCard(finding, report) {
    const { id, severity, message, docs } = finding;
    const where = (0,report_message/* toInlineHtml */.IV)((0,report_finding/* describeLocation */.lR)(finding));
    const advice = 'fix' in finding ? `<b>Fix</b>${paragraphs(finding.fix)}` : paragraphs((0,report_finding/* describeWaiver */.kr)(finding));
    const isBrief = 'fix' in finding && (0,report_finding/* isChangeToFaultyLine */.te)(finding, report);
    return `<article class="card finding ${severity}">
<p class="meta"><span class="level">${severity}</span><a href="${(0,report_message/* escapeMarkup */.My)(docs)}">${id}</a><span>${where}</span></p>
<h3>${(0,report_message/* toInlineHtml */.IV)(message)}</h3>
${isBrief ? '' : `${renderUrls(finding, report)}<div class="fix">${advice}</div>`}
</article>\n`;
}
/** The first few are in view, and the others open on demand. */
function renderUrls(list, report) {
    const items = (0,report_finding/* listExamples */.C$)(list, report, format/* quote */.hD, MAX_LIST_ITEMS).map((text) => `<li>${(0,report_message/* toInlineHtml */.IV)(text)}`);
    const toList = (part) => (part.length > 0 ? `<ul class="urls">${part.join('')}</ul>` : '');
    if (items.length <= MAX_URLS_IN_VIEW + 1)
        return toList(items);
    const more = Math.max(list.count, list.urls.length) - MAX_URLS_IN_VIEW;
    return (toList(items.slice(0, MAX_URLS_IN_VIEW)) +
        collapsed(`${(0,format/* formatNumber */.ZV)(more)} more`, toList(items.slice(MAX_URLS_IN_VIEW))));
}
function renderChanges({ pageChanges, changes }, report) {
    const { baseline, expect } = report.checked;
    if (baseline === undefined && expect === 'blocked')
        return '';
    const ofPages = pageChanges.map((change) => `<article class="card"><h3>${change.text}</h3>${renderUrls(change, report)}</article>`);
    const ofRules = renderSome(changes, (finding) => renderCard(finding, report));
    if (ofPages.length > 0 || ofRules)
        return `<div class="grid">${ofPages.join('')}</div>${ofRules}`;
    const compared = report.changes ? 'No page was added, moved, dropped or lost.' : 'The pages were not compared.';
    const none = 'There is no baseline, so a page that this deploy drops goes unseen. Give the last deploy as `baseline`.';
    return `<p class="card quiet">${(0,report_message/* toInlineHtml */.IV)(baseline === undefined ? none : compared)}</p>`;
}
function renderScope({ scope, policy }, { notes }) {
    const lines = [scope, ...notes].map(paragraphs).join('');
    return `<div class="card">${lines}${collapsed(policy.title, renderSome(policy.items, paragraphs))}</div>`;
}
function renderSome(items, render) {
    const more = items.length - MAX_LIST_ITEMS;
    const rest = more > 0 ? `<p class="quiet">The JSON report has ${(0,format/* formatNumber */.ZV)(more)} more.</p>` : '';
    return items.slice(0, MAX_LIST_ITEMS).map(render).join('') + rest;
}
function collapsed(title, body) {
    return body && `<details><summary>${title}</summary>${body}</details>`;
}
function paragraphs(message) {
    return (0,report_message/* splitMessage */.kw)(message)
        .map(({ isCode, text }) => isCode ? `<pre tabindex="0">${(0,report_message/* escapeMarkup */.My)(text)}</pre>` : `<p>${(0,report_message/* toInlineHtml */.IV)(text)}</p>`)
        .join('');
}


/***/ })

};
