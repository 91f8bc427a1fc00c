import type { Json } from '../../engine/core/json.ts';
import type { Shape } from '../schema/shape.ts';
import type { Path } from '../yaml/path.ts';

/** What every control is given. */
export interface ControlProps {
  shape: Shape;
  path: Path;
  value: Json | undefined;
  /** Its accessible name. */
  label: string;
  /** Whether an empty box means "say nothing" rather than an empty value. */
  optional: boolean;
  /** For the control's main element: its id, its help text and whether it has an error. */
  attributes?: { id: string; 'aria-describedby': string; 'aria-invalid': boolean };
}
