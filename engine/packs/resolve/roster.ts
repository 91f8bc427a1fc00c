import { isError } from '../diagnostic.ts';
import type { PackStatus } from '../loaded.ts';
import { distinct, type Fault, toDiagnostic } from '../read/fault.ts';
import type { Pack } from '../read/pack.ts';
import { nearestNode } from '../read/tree.ts';
import type { PackSource } from '../source.ts';
import { byCodePoints } from '../text.ts';
import { relationFault } from './order.ts';

/** Keeps track of which packs can still load, and of what there is to tell about each. */
export class Roster {
  readonly statuses: PackStatus[] = [];
  private readonly byId = new Map<string, { pack: Pack; status: PackStatus }>();
  private faults: Fault[] = [];

  add(source: PackSource, pack: Pack | undefined, diagnostics: PackStatus['diagnostics']): void {
    const status = { source, manifest: pack?.manifest, loaded: false, diagnostics };
    this.statuses.push(status);
    if (!pack) return;
    const first = this.byId.get(pack.id);
    if (!first) return void this.byId.set(pack.id, { pack, status });
    const message = `two packs have the id \`${pack.id}\`: ${first.status.source.label} and ${source.label}`;
    const span = nearestNode(pack.manifestRoot, ['id']);
    diagnostics.push(toDiagnostic({ code: 'duplicate-pack', message, hint: 'load only one of them', span }));
  }

  get packs(): Pack[] {
    return Array.from(this.byId.values(), ({ pack }) => pack);
  }

  note(faults: readonly Fault[]): void {
    this.faults = distinct([...this.faults, ...faults]);
  }

  /** The ids of the packs that have an error. */
  broken(): Set<string> {
    const errors = this.faults.filter(({ severity }) => severity !== 'warning');
    const unread = [...this.byId].filter(([, { status }]) => status.diagnostics.some(isError));
    return new Set([...errors.map(({ span }) => span.file.pack), ...unread.map(([id]) => id)]);
  }

  /** Those of `packs` that have no error, and require no pack that has. */
  survivors(packs: readonly Pack[]): Pack[] {
    const out = this.broken();
    for (const failed of out) {
      for (const pack of packs) {
        if (out.has(pack.id) || !Object.hasOwn(pack.manifest.requires, failed)) continue;
        out.add(pack.id);
        const message = `\`${pack.id}\` is not loaded, because it requires \`${failed}\`, which is not`;
        const words = { severity: 'warning', code: 'dependency-failed', message } as const;
        this.note([relationFault(pack, 'requires', failed, words)]);
      }
    }
    return packs.filter(({ id }) => !out.has(id));
  }

  settle(loaded: readonly Pack[]): void {
    for (const fault of this.faults)
      this.byId.get(fault.span.file.pack)?.status.diagnostics.push(toDiagnostic(fault));
    for (const { id } of loaded) (this.byId.get(id) as { status: PackStatus }).status.loaded = true;
    for (const status of this.statuses) {
      status.diagnostics.sort(
        (a, b) => byCodePoints(a.file, b.file) || a.line - b.line || a.column - b.column,
      );
      if (!status.loaded) status.reason = reasonOf(status);
    }
  }
}

function reasonOf({ diagnostics }: PackStatus): string {
  const errors = diagnostics.filter(isError);
  if (errors.length > 1) return `It has ${errors.length} errors.`;
  const { message = 'it was not loaded' } =
    errors[0] ?? diagnostics.find(({ code }) => code === 'dependency-failed') ?? {};
  return `${message[0].toUpperCase()}${message.slice(1)}.`;
}
