import type { ContentModel } from './content-model.ts';

/** The kinds of all modes together. */
export class Kinds {
  readonly names: readonly string[];
  private readonly owners = new Map<string, ContentModel[]>();
  private readonly groups = new Map<string, string[]>();

  constructor(models: readonly ContentModel[]) {
    for (const model of models) {
      for (const [kind, { group }] of Object.entries(model.kinds)) {
        this.owners.set(kind, [...this.modelsOf(kind), model]);
        if (group) this.groups.set(group, [...new Set([...(this.groups.get(group) ?? []), kind])]);
      }
    }
    this.names = [...this.owners.keys()];
  }

  get groupNames(): string[] {
    return [...this.groups.keys()];
  }

  has(kind: string): boolean {
    return this.owners.has(kind);
  }

  modelsOf(kind: string): readonly ContentModel[] {
    return this.owners.get(kind) ?? [];
  }

  /** The kinds in a group such as `cards`, or else the kind itself. */
  expand(name: string): readonly string[] {
    return this.groups.get(name) ?? [name];
  }

  /** `dice` for "die". */
  ofSingular(word: string): string | undefined {
    return this.names.find((kind) => this.modelsOf(kind)[0].kinds[kind].singular === word);
  }
}
