import { signal } from '@preact/signals';
import { type Page, route } from '../shell/route.ts';
import type { Path } from '../yaml/path.ts';

export interface Position {
  line: number;
  column: number;
}

export type Target = { file: string; focus?: boolean } & ({ path: Path } | Position);

const latest = signal<{ target: Target; page: Page } | undefined>(undefined);

/** Puts the YAML view's cursor somewhere, now or as soon as this page shows that file. */
export function pointAt(target: Target): void {
  latest.value = { target, page: route.peek().page };
}

/** The last place that was asked for on this page. */
export const currentTarget = (): Target | undefined =>
  latest.value?.page === route.peek().page ? latest.value.target : undefined;
