// Reads all of one pack's files, without looking at any other pack.

import { digest, digestText } from '../../core/digest.ts';
import type { PackCache } from '../cache.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { Kinds } from '../kinds.ts';
import { inMebibytes, PACK_LIMITS } from '../limits.ts';
import type { Manifest } from '../loaded.ts';
import type { ChosenSettings } from '../settings.ts';
import { fileError, fileName, missingManifest, type PackSource, roleOf, sizeRefusal } from '../source.ts';
import { byCodePoints, type DecodedText, readText } from '../text.ts';
import type { Validators } from '../validators.ts';
import { type DefinitionFile, readDefinitions } from './definitions.ts';
import { type Fault, toDiagnostic } from './fault.ts';
import { pluginFault, readManifest } from './manifest.ts';
import { fitsItsName } from './media.ts';
import { type ParsedFile, parseYaml } from './parse.ts';
import { type PackSettings, settle } from './settings.ts';
import { svgFaults } from './svg.ts';
import type { Node, SourceFile } from './tree.ts';

export interface Pack {
  id: string;
  manifest: Manifest;
  manifestRoot: Node;
  /** Absent if it declares none. */
  settings?: PackSettings;
  /** In load order. */
  files: DefinitionFile[];
  locales: (ParsedFile & { file: SourceFile })[];
  /** By path, in Unicode's composed form. */
  assets: Map<string, Uint8Array>;
  /** Some of it could not be read, so nothing can be said to be missing from it. */
  partial: boolean;
  /** It, or a pack that it requires, needs a plugin that is not loaded, so its definitions are left unread. */
  lacksPlugin: boolean;
  digest: string;
  /** Of all that other definitions can see of it. */
  namesDigest: string;
}

export interface ReadPack {
  source: PackSource;
  pack?: Pack;
  diagnostics: Diagnostic[];
}

export interface ReadOptions {
  kinds: Kinds;
  validators: Validators;
  cache: PackCache;
  settings?: ChosenSettings;
  lacksPlugin?: boolean;
}

function manifestProblem(
  { label }: PackSource,
  paths: string[],
  manifests: string[],
): Diagnostic | undefined {
  if (manifests.length === 1) return undefined;
  if (manifests.length > 1) {
    const message = `a pack has one manifest, but this has ${manifests.join(' and ')}`;
    return fileError(label, manifests[1], { code: 'duplicate-file', message });
  }
  return missingManifest(
    label,
    paths.find((path) => /\/pack\.ya?ml$/i.test(path)),
  );
}

function encodingFaults(file: SourceFile, { encoding, doubtAt }: DecodedText): Fault[] {
  if (doubtAt === undefined) return [];
  const words =
    encoding === 'windows-1252'
      ? { message: 'this file is not UTF-8, so it was read as Windows-1252', hint: 'save it as UTF-8' }
      : { message: `this character is not valid ${encoding.toUpperCase()}`, hint: 'type it again' };
  const span = { file, start: doubtAt, end: doubtAt + 1 };
  return [{ severity: 'warning', code: 'text-encoding', ...words, span }];
}

class PackReader {
  readonly diagnostics: Diagnostic[];
  private readonly source: PackSource;
  private readonly options: ReadOptions;

  constructor(source: PackSource, options: ReadOptions) {
    this.source = source;
    this.options = options;
    this.diagnostics = [...(source.problems ?? [])];
  }

  read(): Pack | undefined {
    const { source, diagnostics } = this;
    const paths = [...source.files.keys()].filter(roleOf).sort(byCodePoints);
    if (paths.length === 0 && diagnostics.length > 0) return undefined;
    const bytes = paths.reduce((sum, path) => sum + this.bytesOf(path).length, 0);
    const manifests = paths.filter((path) => roleOf(path) === 'manifest');
    const refusal =
      sizeRefusal(source.label, paths.length, bytes) ?? manifestProblem(source, paths, manifests);
    if (refusal) return void diagnostics.push(refusal);
    const head = this.parse('', manifests[0], (file) => readManifest(file, this.options.validators));
    this.report(head?.faults);
    if (!head?.manifest) return undefined;
    const { manifest, root } = head;
    const absent = head.fromTheFuture ? undefined : pluginFault(manifest, root, this.options.kinds.plugins);
    if (absent) this.report([absent]);
    const lacksPlugin = absent !== undefined || (this.options.lacksPlugin ?? false);
    const pack: Pack = {
      id: manifest.id,
      manifest,
      manifestRoot: root,
      settings: this.settingsOf(manifest, root),
      files: [],
      locales: [],
      assets: new Map(),
      lacksPlugin,
      partial:
        lacksPlugin || diagnostics.some(({ path }) => path !== root.file.path) || head.unsureOfDependencies,
      digest: '',
      namesDigest: '',
    };
    if (!head.fromTheFuture) for (const path of paths) this.addFile(pack, path);
    const { requires, optional, renamed } = manifest;
    pack.digest = digest([requires, optional, renamed, pack.files.map((file) => file.digest).join('')]);
    if (pack.settings) pack.digest = digest([pack.digest, pack.settings.values]);
    const names = [
      pack.id,
      pack.partial,
      ...pack.files.map((file) => file.namesDigest),
      ...pack.assets.keys(),
    ];
    pack.namesDigest = digestText(JSON.stringify([names, renamed]));
    return pack;
  }

  private settingsOf({ id, settings }: Manifest, root: Node): PackSettings | undefined {
    const { settings: chosen = {} } = this.options;
    const faults: Fault[] = [];
    const settled = settings && settle(settings, Object.hasOwn(chosen, id) ? chosen[id] : {}, root, faults);
    this.report(faults);
    return settled;
  }

  private addFile(pack: Pack, path: string): void {
    const { kinds, validators } = this.options;
    const role = roleOf(path);
    if (pack.lacksPlugin && role !== 'asset') return;
    if (role === 'definitions') {
      const file = this.parse(
        pack.id,
        path,
        (text) => readDefinitions(text, kinds, validators, pack.settings),
        JSON.stringify(pack.settings),
      );
      if (file) pack.files.push(file);
      else pack.partial = true;
      this.report(file?.faults);
    } else if (role === 'locale') {
      const locale = this.parse(pack.id, path, (file) => ({ ...parseYaml(file), file }));
      if (locale) pack.locales.push(locale);
    } else if (role === 'asset') {
      pack.assets.set(path.normalize(), this.bytesOf(path));
      if (/\.svg$/i.test(path)) this.report(this.cached(pack.id, path, svgFaults));
      if (!fitsItsName(path, this.bytesOf(path))) this.warnOfFormat(path);
    }
  }

  private warnOfFormat(path: string): void {
    const words = {
      code: 'wrong-format',
      message: 'this file does not hold the picture or sound that its name says',
      hint: 'export it again in that format: renaming a file does not convert it',
    };
    this.diagnostics.push({ ...fileError(this.source.label, path, words), severity: 'warning' });
  }

  private parse<Result>(
    pack: string,
    path: string,
    read: (file: SourceFile) => Result,
    variant = '',
  ): Result | undefined {
    if (this.bytesOf(path).length <= PACK_LIMITS.yamlFileBytes) return this.cached(pack, path, read, variant);
    const message = `a YAML file may be at most ${inMebibytes(PACK_LIMITS.yamlFileBytes)}`;
    this.diagnostics.push(
      fileError(this.source.label, path, { code: 'limit', message, hint: 'split it up' }),
    );
  }

  /** `variant` is whatever else `read` depends on. */
  private cached<Result>(
    pack: string,
    path: string,
    read: (file: SourceFile) => Result,
    variant = '',
  ): Result {
    const name = fileName(this.source.label, path);
    const bytes = this.bytesOf(path);
    const { result, doubts } = this.options.cache.file(`${pack} ${name}${variant}`, bytes, () => {
      const decoded = readText(bytes);
      // The parser takes a lone carriage return for text; this keeps every offset as it was.
      const file = { pack, path, name, text: decoded.text.replace(/\r(?!\n)/g, '\n') };
      // A picture states its own encoding to the browser.
      return { result: read(file), doubts: roleOf(path) === 'asset' ? [] : encodingFaults(file, decoded) };
    });
    this.report(doubts);
    return result;
  }

  private bytesOf(path: string): Uint8Array {
    return this.source.files.get(path) as Uint8Array;
  }

  private report(faults: readonly Fault[] = []): void {
    for (const fault of faults) this.diagnostics.push(toDiagnostic(fault));
  }
}

function readPack(source: PackSource, options: ReadOptions): ReadPack {
  const reader = new PackReader(source, options);
  return { source, pack: reader.read(), diagnostics: reader.diagnostics };
}

/** A pack that requires one whose plugin is absent is left unread too, as it would be full of unknown words. */
export function readPacks(sources: readonly PackSource[], options: ReadOptions): ReadPack[] {
  const read = sources.map((source) => readPack(source, options));
  const lacking = new Set(read.flatMap(({ pack }) => (pack?.lacksPlugin ? pack.id : [])));
  for (const id of lacking) {
    for (const [index, { source, pack }] of read.entries()) {
      if (!pack || pack.lacksPlugin || !Object.hasOwn(pack.manifest.requires, id)) continue;
      read[index] = readPack(source, { ...options, lacksPlugin: true });
      lacking.add(pack.id);
    }
  }
  return read;
}
