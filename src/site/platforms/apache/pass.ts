import { posix } from 'node:path';
import { isUnder, isUrl, queryOf, withoutQuery } from '../../../common/address.js';
import { stemOf } from '../../paths.js';
import { type Answer, MAYBE_RUN_TIME, NOT_FOUND, withHeaders } from '../../routing.js';
import { refusalOf } from './access-rules.js';
import { type ApacheRequest, type BuildVisit, DOCUMENT_ROOT, encodePath, kindOf } from './apache-request.js';
import type { Directive } from './directives.js';
import { runHeaderLines } from './headers.js';
import type { InnerSection, Section } from './htaccess.js';
import { Rewriter, type Rewritten } from './rewrite.js';

export interface ApacheFolder {
  /** Decoded, with its closing slash. */
  readonly path: string;
  readonly htaccess: Section | undefined;
}

export interface ApacheVisit extends BuildVisit {
  folderAt(path: string): ApacheFolder | undefined;
  /** Whether the server has MultiViews on where no .htaccess says so. */
  readonly hasMultiViews?: boolean;
}

/** Apache's LimitInternalRecursion. */
const MAX_DEPTH = 10;
/** Whether a server tries index.php first is not known, so the file that the gate can read goes first. */
const USUAL_INDEXES = ['index.html', 'index.htm', 'index.xhtml', 'index.shtml', 'index.php', 'index.cgi', 'index.pl'];
const SCRIPT = /\.(php\d?|phtml|f?cgi|pl|py)$/i;

/** One pass of a request through Apache's modules, in their order. */
export class Pass implements ApacheRequest {
  readonly isSubrequest: boolean;
  hasEnded = false;
  path: string;
  filename = DOCUMENT_ROOT;
  /** What is left of the path after the first name that is no folder. */
  private pathInfo = '';
  private kind: 'file' | 'folder' | undefined;
  private readonly folders: { readonly path: string; readonly section: Section }[] = [];
  /** The sections that apply, in the order in which Apache merges them. */
  private sections: Section[] = [];

  constructor(
    readonly visit: ApacheVisit,
    path: string,
    public query: string,
    readonly env = new Map<string, string | null>(),
    /** How many passes came before this one. */
    private readonly depth = 0,
    /** The pass that made this one as a subrequest. */
    private readonly parent?: Pass,
  ) {
    this.isSubrequest = parent !== undefined;
    this.path = /\/[/.]/.test(path) ? posix.normalize(path) : path;
  }

  answer(): Answer {
    return this.send(this.applyRules());
  }

  /** A page keeps its status unless the error document redirects, or is a script that may serve it. */
  withErrorDocument(error: Answer): Answer {
    if (error.type !== 'status' || (error.status === 404 && 'lacksIndex' in error)) return error;
    const { args: [document = ''] = [], source } = this.setting(`errordocument ${error.status}`) ?? {};
    if (isUrl(document) && error.status !== 401) return { type: 'redirect', status: 302, location: document, source };
    if (!document.startsWith('/')) return error;
    if (error.status === 404 && SCRIPT.test(withoutQuery(document)) && !/40\d|err|found/i.test(document)) {
      return MAYBE_RUN_TIME;
    }
    // The document is asked for only to see whether a rule redirects it.
    const answer = this.next(document, error.status, { ...this.visit }).answer();
    return answer.type === 'redirect' ? answer : error;
  }

  withHeaders(answer: Answer): Answer {
    const lines = this.sections.flatMap(({ headers }) => headers);
    return withHeaders(answer, runHeaderLines(lines, this));
  }

  /** Undefined if the rules leave the request as it is. */
  private applyRules(): Answer | Rewritten | undefined {
    if (this.depth > MAX_DEPTH) return { type: 'status', status: 500 };
    // Something else serves the rest of the origin.
    if (!isUnder(encodePath(this.path), this.visit.build.rootPath)) return MAYBE_RUN_TIME;
    this.walk();
    this.chooseSections();
    const negotiates = !this.kind && (this.isOn('multiviews') ?? this.visit.hasMultiViews);
    const refusal = refusalOf(this.sections, this) ?? (negotiates ? this.negotiate() : undefined);
    if (refusal) return refusal;
    const rewritten = this.rewrite();
    if (rewritten && rewritten.type !== 'rewritten') return rewritten;
    return this.redirect() ?? this.addSlash() ?? rewritten;
  }

  private send(byRules: Answer | Rewritten | undefined): Answer {
    if (byRules) return byRules.type === 'rewritten' ? this.follow(byRules) : byRules;
    if (this.kind === 'folder') return (this.path.endsWith('/') ? this.index() : undefined) ?? this.listFolder();
    if (!this.kind) return this.fallBack() ?? NOT_FOUND;
    if (this.pathInfo) return SCRIPT.test(this.filename) ? MAYBE_RUN_TIME : NOT_FOUND;
    return this.sendFile();
  }

  /** Goes down the folders of the path, up to the first name that is no folder. */
  private walk(): void {
    const { path, visit } = this;
    let end = 0;
    for (let folder = visit.folderAt('/'); folder; folder = visit.folderAt(`${path.slice(0, end)}/`)) {
      if (folder.htaccess) this.folders.push({ path: folder.path, section: folder.htaccess });
      if (folder.path.length >= path.length) {
        [this.kind, end] = ['folder', path.length];
        break;
      }
      end = `${path}/`.indexOf('/', folder.path.length);
    }
    this.filename = DOCUMENT_ROOT + path.slice(0, end);
    this.pathInfo = path.slice(end);
    this.kind ??= kindOf(this.filename, visit.build);
    this.sections = this.folders.map(({ section }) => section);
  }

  /** MultiViews takes a file of the same name with an ending. It gives a 404 if a rule refuses or redirects that file. */
  private negotiate(): Answer | undefined {
    const names = ['.html', '.htm', '.php'].map((ending) => this.filename + ending);
    const name = names.find((each) => kindOf(each, this.visit.build) === 'file');
    if (!name) return undefined;
    const pass = this.subrequest(name.slice(DOCUMENT_ROOT.length));
    const byRules = pass.applyRules();
    if (byRules?.type === 'rewritten') {
      // Apache follows only some rewrites of that file.
      this.visit.leaveOut(byRules.source);
      return MAYBE_RUN_TIME;
    }
    if (byRules) return NOT_FOUND;
    [this.path, this.filename, this.kind, this.sections] = [pass.path, name, 'file', pass.sections];
    return undefined;
  }

  /** The lines of the folders come first, then those of `<Files>`, and then those of `<If>`. */
  private chooseSections(): void {
    const { sections, env } = this;
    for (const isFiles of [true, false]) {
      // The list grows in this loop, so the sections inside a chosen one get their turn too.
      for (const { inner } of sections) {
        for (const each of inner) if (each.isFiles === isFiles && this.applies(each)) sections.push(each.section);
      }
    }
    for (const { variables } of sections) for (const name of variables) if (!env.has(name)) env.set(name, null);
    if (!this.isSubrequest) for (const { envLines } of sections) for (const run of envLines) run(this);
  }

  private applies({ applies, section, source }: InnerSection): boolean {
    const truth = applies(this);
    if (truth === false) return false;
    // Inside a section, Apache matches rewrite rules against a path on its disk.
    if (section.rewrite) new Rewriter(section.rewrite, this, this.folders.at(-1)?.path ?? '/', this.pathInfo).doubt();
    if (truth) return true;
    const mayServe = section.redirects.mayTake(this.path) || section.settings.has('fallbackresource');
    if (mayServe || section.headers.length > 0 || section.required || section.allowed) this.visit.leaveOut(source);
    this.visit.isInDoubt ||= mayServe;
    return false;
  }

  private rewrite(): Answer | Rewritten | undefined {
    const [own, ...above] = this.folders.filter(({ section }) => section.rewrite).reverse();
    if (!own?.section.rewrite) return undefined;
    const rewriter = new Rewriter(own.section.rewrite, this, own.path, this.pathInfo);
    const isOn = this.isOn('rewriteengine');
    // The server's own config may turn the engine on.
    if (isOn === undefined) rewriter.doubt();
    if (!isOn) return undefined;
    const inherited: Section[] = [];
    for (const { section } of above) {
      const options =
        (inherited.at(-1) ?? own.section).settings.get('rewriteoptions') ?? this.setting('rewriteoptions');
      if (!options?.args.some((option) => /^inherit/i.test(option))) break;
      inherited.push(section);
    }
    return rewriter.run(inherited.flatMap(({ rewrite }) => rewrite ?? []));
  }

  private redirect(): Answer | undefined {
    let answer: Answer | undefined;
    for (const { redirects } of this.sections.toReversed()) answer ??= redirects.answer(this);
    return answer;
  }

  private addSlash(): Answer | undefined {
    if (this.kind !== 'folder' || this.path.endsWith('/') || this.isOn('directoryslash') === false) return undefined;
    return { type: 'redirect', status: 301, location: this.withQuery(`${encodePath(this.path)}/`) };
  }

  private follow({ path, source }: Rewritten): Answer {
    const answer = this.next(this.withQuery(path), 200).answer();
    // A script that is not in the build may be put on the server in another way.
    if (answer === NOT_FOUND && SCRIPT.test(path)) return MAYBE_RUN_TIME;
    const isFromHere = answer.type === 'file' || (answer.type === 'status' && answer.status !== 404);
    return isFromHere ? { source, ...answer } : answer;
  }

  private index(): Answer | undefined {
    let refusal: Answer | undefined;
    let fallback: Answer | undefined;
    const written = this.setting('directoryindex')?.args;
    for (const name of written ?? USUAL_INDEXES) {
      const pass = this.subrequest(name);
      const byRules = pass.applyRules();
      if (byRules?.type === 'status') refusal = byRules.status === 404 ? refusal : byRules;
      else if (pass.kind === 'file' || (byRules && byRules.type !== 'rewritten')) return pass.send(byRules);
      // The fall-back also answers for an index that is not there, so the names written after it get no turn.
      if (!byRules) fallback ??= pass.fallBack();
      if (fallback && written) return fallback;
    }
    return refusal ?? fallback;
  }

  /** Where no .htaccess says whether a folder is listed or refused, the page that was there is missing either way. */
  private listFolder(): Answer & { readonly lacksIndex?: true } {
    const { source } = this.setting('indexes') ?? {};
    if (this.isOn('indexes')) return MAYBE_RUN_TIME;
    return { type: 'status', status: source ? 403 : 404, source, lacksIndex: true };
  }

  private fallBack(): Answer | undefined {
    const { args: [name = 'disabled'] = [], source } = this.setting('fallbackresource') ?? {};
    if (/^disabled$/i.test(name)) return undefined;
    if (SCRIPT.test(name)) return MAYBE_RUN_TIME;
    const pass = this.subrequest(name);
    const answer = pass.path === this.path ? NOT_FOUND : pass.answer();
    return answer === NOT_FOUND ? undefined : { source, ...answer };
  }

  private sendFile(): Answer {
    const path = encodePath(this.filename.slice(DOCUMENT_ROOT.length));
    const asked = withoutQuery(this.visit.address.path);
    const isByScript = SCRIPT.test(path) && path !== asked;
    const answer: Answer = isByScript
      ? { type: 'run-time', isCertain: stemOf(path.replace(SCRIPT, '')) === stemOf(asked) }
      : (this.visit.build.fileAt(path) ?? NOT_FOUND);
    return this.withHeaders(answer);
  }

  /** The pass after an internal redirect, in which the variables of this one have `REDIRECT_` before their names. */
  private next(target: string, status: number, visit = this.visit): Pass {
    const env = new Map(Array.from(this.env, ([name, value]) => [`REDIRECT_${name}`, value]));
    env.set('REDIRECT_STATUS', String(status));
    const pass = new Pass(visit, withoutQuery(target), queryOf(target).slice(1), env, this.depth + 1);
    pass.hasEnded = (this.parent ?? this).hasEnded;
    return pass;
  }

  private subrequest(name: string): Pass {
    const path = name.startsWith('/') ? name : this.path.slice(0, this.path.lastIndexOf('/') + 1) + name;
    return new Pass(this.visit, path, this.query, new Map(this.env), this.depth + 1, this);
  }

  private withQuery(path: string): string {
    return this.query ? `${path}?${this.query}` : path;
  }

  private setting(name: string): Directive | undefined {
    return this.sections.findLast(({ settings }) => settings.has(name))?.settings.get(name);
  }

  private isOn(name: string): boolean | undefined {
    const value = this.setting(name)?.args[0];
    return value === undefined ? undefined : /^on$/i.test(value);
  }
}
