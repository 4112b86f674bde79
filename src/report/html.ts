// The HTML report. All but the table of pages is plain markup, so it also shows where scripts are turned off.
import { createHash } from 'node:crypto';
import { formatNumber, quote } from '../common/format.js';
import { HOMEPAGE, VERSION } from '../common/project.js';
import type { Finding, Report, Result, UrlList, WaivedFinding } from '../gate/report.js';
import { describeLocation, describeWaiver, isChangeToFaultyLine, listExamples } from './finding.js';
import { SCRIPT, STYLE } from './html-assets.js';
import { renderOverview, renderRows, renderScreenshots, renderTable, tallyPages } from './html-pages.js';
import { escapeMarkup, splitMessage, toInlineHtml } from './message.js';
import { type Outline, outlineOf } from './summary.js';

const MAX_LIST_ITEMS = 200;
const MAX_URLS_IN_VIEW = 4;

const ICON_PATHS = { error: 'M8 8l8 8M16 8l-8 8', warning: 'M12 6.5v7M12 17.5v0', clean: 'M7 12.5l3.5 3.5 6.5-7' };

export function* renderHtml({ report, pages }: Result): Generator<string> {
  const { origin, site } = report.checked;
  const counts = tallyPages(pages, report);
  const outline = outlineOf(report);
  const { level, verdict } = outline;
  const name = escapeMarkup((origin ?? site).replace(/^https:\/\//, ''));
  const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICON_PATHS[level]}"/></svg>`;
  const sections = [
    ['outcomes', 'Outcomes', renderOverview(counts)],
    ['findings', 'Findings', renderFindings(outline, report) + renderScreenshots(counts)],
    ['changes', 'Since the last deploy', renderChanges(outline, report)],
    ['scope', 'What was checked', renderScope(outline, report)],
    ['pages', 'Pages', renderTable(counts)],
  ].filter(([, , body]) => body);
  const facts = [...outline.pageFacts, outline.changeSummary].filter(Boolean);
  const scriptHash = createHash('sha256').update(SCRIPT).digest('base64');

  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="robots-gate ${VERSION}">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="robots" content="noindex">
<title>${escapeMarkup(verdict.replaceAll('`', ''))} · ${name} · robots-gate</title>
<style>${STYLE}</style>
<header>
<p><b>${name}</b> Page indexing report</p>
<nav aria-label="Contents">${sections.map(([id, title]) => `<a href="#${id}">${title}</a>`).join('')}</nav>
</header>
<main>
<div class="verdict ${level}">${icon}<h1>${toInlineHtml(verdict)}</h1><div>${facts.map(paragraphs).join('')}</div></div>
${sections.map(([id, title, body]) => `<section id="${id}" tabindex="-1"><h2>${title}</h2>\n${body}</section>`).join('\n')}
</main>
<footer><a href="${HOMEPAGE}">robots-gate</a> ${VERSION}</footer>
`;
  if (counts.total === 0) return;
  yield* renderRows(pages, counts);
  yield `<script>${SCRIPT}</script>\n`;
}

function renderFindings({ problems, known, notices, harmless, waived }: Outline, report: Report): string {
  const cards = (findings: readonly (Finding | WaivedFinding)[]): string =>
    renderSome(findings, (finding) => renderCard(finding, report));
  return [
    cards(problems) || `<p class="card quiet">No errors, and no ${known.items.length > 0 ? 'new ' : ''}warnings.</p>`,
    collapsed(known.title, cards(known.items)),
    collapsed(notices.title, cards(notices.items) + harmless.map(paragraphs).join('')),
    collapsed(waived.title, cards(waived.items)),
  ].join('');
}

function renderCard(finding: Finding | WaivedFinding, report: Report): string {
  const { id, severity, message, docs } = finding;
  const where = toInlineHtml(describeLocation(finding));
  const advice = 'fix' in finding ? `<b>Fix</b>${paragraphs(finding.fix)}` : paragraphs(describeWaiver(finding));
  const isBrief = 'fix' in finding && isChangeToFaultyLine(finding, report);
  return `<article class="card finding ${severity}">
<p class="meta"><span class="level">${severity}</span><a href="${escapeMarkup(docs)}">${id}</a><span>${where}</span></p>
<h3>${toInlineHtml(message)}</h3>
${isBrief ? '' : `${renderUrls(finding, report)}<div class="fix">${advice}</div>`}
</article>\n`;
}

/** The first few are in view, and the others open on demand. */
function renderUrls(list: UrlList, report: Report): string {
  const items = listExamples(list, report, quote, MAX_LIST_ITEMS).map((text) => `<li>${toInlineHtml(text)}`);
  const toList = (part: readonly string[]): string => (part.length > 0 ? `<ul class="urls">${part.join('')}</ul>` : '');
  if (items.length <= MAX_URLS_IN_VIEW + 1) return toList(items);
  const more = Math.max(list.count, list.urls.length) - MAX_URLS_IN_VIEW;
  return (
    toList(items.slice(0, MAX_URLS_IN_VIEW)) +
    collapsed(`${formatNumber(more)} more`, toList(items.slice(MAX_URLS_IN_VIEW)))
  );
}

function renderChanges({ pageChanges, changes }: Outline, report: Report): string {
  const { baseline, expect } = report.checked;
  if (baseline === undefined && expect === 'blocked') return '';
  const ofPages = pageChanges.map(
    (change) => `<article class="card"><h3>${change.text}</h3>${renderUrls(change, report)}</article>`,
  );
  const ofRules = renderSome(changes, (finding) => renderCard(finding, report));
  if (ofPages.length > 0 || ofRules) return `<div class="grid">${ofPages.join('')}</div>${ofRules}`;
  const compared = report.changes ? 'No page was added, moved, dropped or lost.' : 'The pages were not compared.';
  const none =
    'There is no baseline, so a page that this deploy drops goes unseen. Give the last deploy as `baseline`.';
  return `<p class="card quiet">${toInlineHtml(baseline === undefined ? none : compared)}</p>`;
}

function renderScope({ scope, policy }: Outline, { notes }: Report): string {
  const lines = [scope, ...notes].map(paragraphs).join('');
  return `<div class="card">${lines}${collapsed(policy.title, renderSome(policy.items, paragraphs))}</div>`;
}

function renderSome<T>(items: readonly T[], render: (item: T) => string): string {
  const more = items.length - MAX_LIST_ITEMS;
  const rest = more > 0 ? `<p class="quiet">The JSON report has ${formatNumber(more)} more.</p>` : '';
  return items.slice(0, MAX_LIST_ITEMS).map(render).join('') + rest;
}

function collapsed(title: string, body: string): string {
  return body && `<details><summary>${title}</summary>${body}</details>`;
}

function paragraphs(message: string): string {
  return splitMessage(message)
    .map(({ isCode, text }) =>
      isCode ? `<pre tabindex="0">${escapeMarkup(text)}</pre>` : `<p>${toInlineHtml(text)}</p>`,
    )
    .join('');
}
