import { type Address, parseAddress, requestPath } from '../common/address.js';
import { cached } from '../common/collections.js';
import { PROTOCOL } from '../common/limits.js';
import type { Pattern } from '../robots/pattern.js';
import { type Cohort, join, signer, single } from './cohort.js';
import { fingerprint, holdsPath } from './fingerprints.js';
import { readSitemap } from './read.js';
import type { LinkKind, ParseResult } from './result.js';
import { offer, type Sample } from './sample.js';

/** What to find out about a sitemap's URLs. Plain data, so that it can go to another thread. */
export interface ScanPlan {
  /** Every pattern that a check may hold a URL against. */
  readonly patterns: readonly Pattern[];
  readonly mostExamples: number;
  /** Paths of pages, to learn which of them are listed. */
  readonly watched: ReadonlySet<string>;
  readonly takesSample?: boolean;
  readonly takesFingerprints?: boolean;
  /** The fingerprints of a newer site, to learn which URLs are gone from it. */
  readonly successor?: Float64Array;
}

/** Why a URL is in a cohort. A page can also be in one for a flaw, or for being gone. */
export type Role = 'page' | LinkKind | 'empty' | 'relative' | 'overlong' | 'encoded-twice' | 'gone';

export interface RoleCohort extends Cohort {
  readonly role: Role;
}

/** All that is kept of a sitemap. */
export interface Scan extends ParseResult {
  readonly pages: number;
  readonly children: string[];
  readonly cohorts: Map<string, RoleCohort>;
  readonly listed: Address[];
  /** By origin. */
  readonly samples: Map<string, Sample>;
  readonly fingerprints: Float64Array;
}

// An escaped escape of a space or of a UTF-8 sequence. In a query that may be a URL inside a URL.
const ENCODED_TWICE = /^[^?]*%25(?:20|[C-F][\dA-F]%25)/i;

export function scanner(plan: ScanPlan): (bytes: Uint8Array) => Scan {
  const sign = signer(plan.patterns);
  return (bytes) => new Scanning(plan, sign).run(bytes);
}

class Scanning {
  private pages = 0;
  private readonly children: string[] = [];
  private readonly listed: Address[] = [];
  private readonly fingerprints: number[] = [];
  private readonly samples = new Map<string, Sample>();
  private readonly cohorts = new Map<string, RoleCohort>();
  /** The cohort last joined in each role. Neighbours mostly share one, which saves building its key. */
  private readonly recent = new Map<Role, { signature: string; cohort: RoleCohort }>();

  constructor(
    private readonly plan: ScanPlan,
    private readonly sign: (path: string) => string,
  ) {}

  run(bytes: Uint8Array): Scan {
    const reading = readSitemap(bytes, (kind, url) => {
      if (kind === 'page') this.addPage(url);
      else if (kind === 'sitemap') this.addChild(url);
      else this.addLink(kind, url);
    });
    const { pages, children, cohorts, listed, samples } = this;
    // The copy lets go of the file: a substring keeps the whole of its parent in memory.
    const kept = structuredClone({ pages, children, cohorts, listed, samples });
    return { ...reading, ...kept, fingerprints: Float64Array.from(this.fingerprints) };
  }

  private addPage(url: string): void {
    this.pages++;
    const address = this.vet(url);
    if (!address) return;
    const { watched, takesSample, takesFingerprints, successor } = this.plan;
    const { origin, path } = address;
    this.file('page', address);
    if (path.includes('%25') && ENCODED_TWICE.test(path)) this.file('encoded-twice', address);
    if (watched.size > 0 && watched.has(path)) this.listed.push(address);
    if (takesSample)
      offer(
        cached(this.samples, origin, () => []),
        path,
      );
    if (takesFingerprints) this.fingerprints.push(fingerprint(path));
    if (successor && !holdsPath(successor, path)) this.file('gone', address);
  }

  private addChild(url: string): void {
    if (this.vet(url)) this.children.push(url);
  }

  private addLink(kind: LinkKind, url: string): void {
    const address = parseAddress(url);
    const signature = address && this.sign(address.path);
    // A link that no pattern matches is open to all.
    if (signature) this.file(kind, address, signature);
  }

  /** Files a URL under its flaw if it has one, and gives its address if it can still be judged. */
  private vet(url: string): Address | undefined {
    const address = parseAddress(url.slice(0, PROTOCOL.robotsLineBytes));
    if (address) {
      if (url.length > PROTOCOL.urlLength) this.file('overlong', address);
      return address;
    }
    this.file(url ? 'relative' : 'empty', { origin: '', path: url.slice(0, PROTOCOL.urlLength) });
    return /^\/(?!\/)/.test(url) ? { origin: '', path: requestPath(url) } : undefined;
  }

  private file(role: Role, address: Address, signature = this.sign(address.path)): void {
    const recent = this.recent.get(role);
    if (recent?.signature === signature && recent.cohort.origin === address.origin) {
      join(recent.cohort, address.path, this.plan.mostExamples);
      return;
    }
    const key = `${role} ${address.origin} ${signature}`;
    const known = this.cohorts.get(key);
    if (known) join(known, address.path, this.plan.mostExamples);
    const cohort = known ?? { ...single(address), role };
    this.cohorts.set(key, cohort);
    this.recent.set(role, { signature, cohort });
  }
}
