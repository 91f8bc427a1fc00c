import { binding, choice, effects, fields, ref, Type } from 'rollforge';
import { aimFields, beside, compileAim, compileFirst } from '../aim.ts';
import { bounded, MAX_DISTANCE, optional } from '../arguments.ts';
import { defineEffect } from '../context.ts';
import { direction, place, placeOf } from '../places.ts';

export const spawn = defineEffect({
  name: 'spawn',
  description:
    'Brings enemies, as a crowd or in formation. Those of a formation who would stand in a wall do not come.',
  example: 'spawn: { enemy: archer, count: 8, formation: ring }',
  arguments: fields(
    {
      enemy: ref('enemies', 'What comes.'),
      count: optional('How many; 1 if left out.'),
      at: Type.Optional(place),
      beside,
      formation: Type.Optional(
        choice(['crowd', 'ring', 'line'], 'A crowd, a ring round the place, or a line that faces it.'),
      ),
      distance: optional(
        "A ring's radius, or how far off a crowd or a line is; 0 for a crowd, else 400, if left out.",
      ),
      ...aimFields,
      width: optional("A line's length; 400 if left out."),
      scatter: optional('How far from its place each may appear; 90 in a crowd, else 0, if left out.'),
      do: Type.Optional(effects('What happens next, with `it` as each of them. `move` gives one a course.')),
    },
    binding({ name: 'it', type: 'thing:piece', in: ['do'] }),
  ),
  compile({ enemy, at = 'self', formation = 'crowd', ...args }, compiler) {
    const isCrowd = formation === 'crowd';
    const count = bounded(compiler, args.count ?? 1, 500);
    const scatter = bounded(compiler, args.scatter ?? (isCrowd ? 90 : 0), MAX_DISTANCE);
    const distance = bounded(compiler, args.distance ?? (isCrowd ? 0 : 400), MAX_DISTANCE);
    const width = bounded(compiler, args.width ?? 400, MAX_DISTANCE);
    const originOf = compileFirst(compiler, args.beside);
    const aimAt = compileAim(compiler, args);
    const it = compiler.bind('it', 'thing:piece');
    const then = args.do && it.compiler.effects(args.do);
    return (context) => {
      const { battle } = context;
      const total = Math.floor(count(context));
      const { x, y } = originOf(context) ?? placeOf(context, at);
      const away = distance(context);
      if (isCrowd && away === 0 && !then) {
        battle.spawn(enemy, total, { x, y }, scatter(context));
        return;
      }
      const way = aimAt(context, { x, y }, context.target ?? battle.player);
      const spacing = formation === 'line' && total > 1 ? width(context) / (total - 1) : 0;
      for (let index = 0; index < total && !compiler.stopped; index++) {
        const turns = formation === 'ring' ? index / total : 0;
        const { dx, dy } = direction({ x: 0, y: 0 }, { x: way.dx, y: way.dy }, turns);
        const aside = (index - (total - 1) / 2) * spacing;
        const spot = { x: x + dx * away - dy * aside, y: y + dy * away + dx * aside };
        const made = battle.spawnAt(enemy, battle.around(spot, scatter(context)));
        if (made && then) it.with(made, then, context);
      }
    };
  },
});
