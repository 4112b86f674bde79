name: robots-gate
description: Tells whether Google can still index your site, and stops a deploy that would shut it out.
branding:
  icon: shield
  color: green

inputs:
  site:
    description: "The build folder, the project folder, or the URL of a running site. Default: the build in the working folder."
  start:
    description: A shell command that serves the site, on the port in PORT. It is stopped after the run.
  robots:
    description: "The candidate robots.txt. Default: the site's own."
  sitemap:
    description: 'The sitemaps to read, or "none". Default: those that robots.txt names. One to a line.'
  origin:
    description: "The production address, with its base path. Default: the policy's, else the sitemap's."
  host:
    description: "Whose rules a folder answers by: vercel, netlify, cloudflare-pages, cloudflare-workers, firebase, azure, github-pages, apache or none. Default: by the config files."
  pages:
    description: 'How many listed pages to judge: a number, "all" or "none". Default: all in a folder, 200 on a running site.'
  render:
    description: 'Which pages to render in Chrome: "auto" for those that need JavaScript, "all" or "none". Default: auto.'
  policy:
    description: "The policy. Default: robots-policy.yml, in the project folder, here, or in .github."
  expect:
    description: '"crawlable", or "blocked" for staging. Default: crawlable.'
  baseline:
    description: 'What is deployed now: a snapshot, a robots.txt, a folder, a URL, "production", "git:REF" or "none". Default: in the Action, the last deploy.'
  snapshot:
    description: A file to write a snapshot to, which a later run can take as its baseline.
  matches:
    description: "After a deploy: the built robots.txt that the served one must agree with."
  wait:
    description: 'How long to keep asking until the site is up, and its robots.txt agrees with "matches". Default: 0, or 60 with "start".'
  header:
    description: 'A request header for a protected preview, as "Name: value". One to a line.'
  timeout:
    description: "The time for one whole request. Default: 30."
  fail-on:
    description: 'What fails the run: "error", "warning" or "never". Default: error.'
  max-urls:
    description: "The URLs listed for each finding in JSON, or 0 for all. Default: 100."
  sarif:
    description: A file to write SARIF 2.1.0 to.
  html:
    description: A file to write the HTML report to, which shows what became of every page.
  comment:
    description: 'When to comment on the pull request: "auto", "always" or "never". Default: auto.'
  key:
    description: "Tells this site's comment and snapshots from those of other sites, also at the same address. Default: the job's matrix values."
    default: ${{ toJSON(matrix) }}
  token:
    description: Writes the comment, and asks GitHub about earlier commits. A run works without it.
    default: ${{ github.token }}

outputs:
  verdict:
    description: '"pass" or "fail".'
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  urls-checked:
    description: The number of sitemap URLs read.
  urls-blocked:
    description: The number of those that a checked crawler may not fetch.
  report:
    description: The path of the JSON report.
  html:
    description: The path of the HTML report, if the html input is set.

runs:
  using: node24
  main: dist/action.js
