// Tables of fields, from schemas.
import {
  branchesOf,
  choicesOf,
  itemSchema,
  mapSchema,
  type Schema,
  typesOf,
} from '../../engine/packs/schema-node.ts';

export const code = (text: unknown): string => `\`${text}\``;

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n');
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'whole number',
  boolean: 'true or false',
};

// A bound as large as this only guards against overflow, and would be noise in a table.
const PRACTICAL_LIMIT = 1e6;

function rangeOf({ minimum = -Infinity, maximum = Infinity, exclusiveMinimum }: Schema): string {
  if (exclusiveMinimum !== undefined) return ` above ${exclusiveMinimum}`;
  const [low, high] = [minimum, maximum].map((bound) => Math.abs(bound) < PRACTICAL_LIMIT);
  if (low && high) return `, ${minimum} to ${maximum}`;
  return low ? `, ${minimum} or more` : high ? `, up to ${maximum}` : '';
}

function annotatedType(schema: Schema): string | undefined {
  if (schema['x-formula']) return schema['x-formula'].type === 'number' ? 'formula' : 'condition';
  if (schema['x-ref']) return `id (${schema['x-ref'].join(', ')})`;
  if (schema['x-asset']) return `${schema['x-asset']} file`;
  if (schema['x-rules']) return '[rules](packs.md#rules)';
  if (schema['x-effects']) return '[effects](#effects)';
  if (schema['x-color']) return 'colour';
  return schema['x-big'] ? 'number of any size' : undefined;
}

const entrySchema = ({ additionalProperties }: Schema): Schema | undefined =>
  typeof additionalProperties === 'object' ? additionalProperties : undefined;

const shapeOf = (schema: Schema): string => JSON.stringify(schema.properties);

/** Writes field tables, giving a shape that several fields share a section of its own. */
export class FieldTables {
  private readonly uses = new Map<string, number>();
  private readonly shared = new Map<string, { name: string; schema: Schema }>();

  constructor(schemas: readonly Schema[]) {
    for (const schema of schemas) {
      mapSchema(schema, (part) => {
        if (Object.keys(part.properties ?? {}).length > 2)
          this.uses.set(shapeOf(part), (this.uses.get(shapeOf(part)) ?? 0) + 1);
        return part;
      });
    }
  }

  fields(schema: Schema): string {
    return table(['Field', 'Type', 'Default', 'Meaning'], this.rows(schema, ''));
  }

  /** Call it after all the other tables. */
  sharedSections(): string[] {
    const sections: string[] = [];
    for (const { name, schema } of this.shared.values()) sections.push(`### ${name}`, this.fields(schema));
    return sections;
  }

  typeOf(schema: Schema, key: string): string {
    const special = annotatedType(schema) ?? choicesOf(schema)?.map(code).join(', ');
    if (special) return special;
    if (schema.properties) return this.isShared(schema) ? this.linkTo(schema, key) : 'map';
    if (schema.items) return `list of ${this.typeOf(itemSchema(schema), key)}`;
    const entry = entrySchema(schema);
    const keys = schema['x-ref-keys'] ? `id (${schema['x-ref-keys'].join(', ')})` : 'name';
    if (entry) return `${keys} → ${this.typeOf(entry, key)}`;
    const parts = branchesOf(schema)?.map((branch) => this.typeOf(branch, key));
    return (
      (parts ?? typesOf(schema).map((type) => (TYPE_NAMES[type] ?? type) + rangeOf(schema))).join(' or ') ||
      'any'
    );
  }

  private isShared(schema: Schema): boolean {
    return (this.uses.get(shapeOf(schema)) ?? 0) > 1;
  }

  private linkTo(schema: Schema, key: string): string {
    if (!this.shared.has(shapeOf(schema))) {
      const taken = [...this.shared.values()].filter(({ name }) => name.startsWith(`${key} fields`)).length;
      const name = `${(schema as { title?: string }).title ?? key} fields${taken > 0 ? ` ${taken + 1}` : ''}`;
      this.shared.set(shapeOf(schema), { name, schema });
    }
    const name = this.shared.get(shapeOf(schema))?.name ?? '';
    return `[${name}](#${name.replaceAll(' ', '-')})`;
  }

  private rows(schema: Schema, prefix: string): string[][] {
    if (annotatedType(schema) || (prefix && this.isShared(schema))) return [];
    const entry = entrySchema(schema);
    if (entry) return this.rows(entry, `${prefix}NAME.`);
    if (schema.items) return this.rows(itemSchema(schema), `${prefix}N.`);
    const own = Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
      const given = field.default === undefined ? undefined : JSON.stringify(field.default);
      const fallback = given
        ? given === '{}'
          ? ''
          : code(given.replace(/^"|"$/g, ''))
        : schema.required?.includes(key)
          ? 'required'
          : '';
      const row = [code(prefix + key), this.typeOf(field, key), fallback, field.description ?? ''];
      return [row, ...this.rows(field, `${prefix}${key}.`)];
    });
    return [...own, ...(branchesOf(schema) ?? []).flatMap((branch) => this.rows(branch, prefix))];
  }
}
