import type { Address } from '../common/address.js';
import { cached } from '../common/collections.js';
import { GateError } from '../common/error.js';
import { formatNumber, quote } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import { merge } from './cohort.js';
import { offer, type Sample } from './sample.js';
import type { Role, RoleCohort, Scan } from './scan.js';

export interface SitemapCohort extends RoleCohort {
  /** The first sitemap that lists one of its URLs. */
  readonly file: string;
}

/** The URLs of all sitemaps together. */
export class Census {
  /** Page entries, bad ones too. */
  pages = 0;
  /** The origins on which each watched path is listed. */
  readonly listed = new Map<string, Set<string>>();
  readonly fingerprints: Float64Array[] = [];
  private readonly samples = new Map<string, Sample>();
  private readonly cohorts = new Map<string, SitemapCohort>();
  private readonly origins = new Set<string>();

  constructor(private readonly mostExamples: number) {}

  add(file: string, scan: Scan): void {
    this.pages += scan.pages;
    if (scan.fingerprints.length > 0) this.fingerprints.push(scan.fingerprints);
    for (const { origin, path } of scan.listed) cached(this.listed, path, () => new Set()).add(origin);
    for (const [origin, sample] of scan.samples) {
      const all = cached(this.samples, origin, () => []);
      for (const { path } of sample) offer(all, path);
    }
    for (const [key, cohort] of scan.cohorts) {
      const known = this.cohorts.get(key);
      if (known) merge(known, cohort, this.mostExamples);
      else this.cohorts.set(key, { ...cohort, file });
      if (this.origins.add(cohort.origin).size > LIMITS.hosts) {
        throw new GateError(
          `With ${quote(file)}, the sitemaps name over ${formatNumber(LIMITS.hosts)} hosts. ` +
            'Give only those of this site as `sitemap`.',
        );
      }
    }
  }

  withRole(role: Role): SitemapCohort[] {
    return [...this.cohorts.values()].filter((cohort) => cohort.role === role);
  }

  sampleOn(origin: string): Address[] {
    return (this.samples.get(origin) ?? []).map(({ path }) => ({ origin, path }));
  }
}
