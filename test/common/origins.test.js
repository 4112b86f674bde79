import { expect, test } from 'vitest';
import { looksLikeTestOrigin } from '../../src/common/origins.js';

test.each([
  ['staging.example.com', true],
  ['shop.dev.example.com', true],
  ['kettles-git-fix-acme.vercel.app', true],
  ['3f2a1b4c.kettles.pages.dev', true],
  ['kettles.vercel.app', false],
  ['kettles.pages.dev', false],
  ['shop-pr-12.onrender.com', true],
  ['shop-staging.example.com', true],
  ['learn-git-fast.vercel.app', false],
  ['home-staging.netlify.app', false],
  ['home-staging.co.uk', false],
  ['pr24.de', false],
  ['dev.to', false],
  ['stage.co.uk', false],
  ['backstage.example.com', false],
])('%s looks like staging: %s', (host, isStaging) => {
  expect(looksLikeTestOrigin(`https://${host}`)).toBe(isStaging);
});
