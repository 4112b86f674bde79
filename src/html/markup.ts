/** What a page's HTML tells a crawler. Links are as written. */
export interface Markup {
  /** The content of each robots meta tag that Google reads. */
  readonly directives: string[];
  readonly resources: { readonly link: string; readonly kind: ResourceKind }[];
  /** It shows text without running a script. */
  hasText: boolean;
  base?: string;
  canonical?: string;
  /** Where it sends the visitor at once, if it is only a stub. */
  redirect?: string;
}

export type ResourceKind = 'module' | 'script' | 'style';
