// What packs' tests can do and read at the table.
import { type Big, ref, type TestSupport, Type, testStep } from 'rollforge';
import { buyCommand, type Command } from './play/commands.ts';
import type { Score } from './play/events.ts';
import type { TableGame } from './play/game.ts';
import { shapeOf, showFace } from './play/state.ts';

type Faces = readonly (number | null)[];

const faces = (description: string) =>
  Type.Array(Type.Unsafe<number | null>({ type: ['integer', 'null'] }), { description });

function refusalOf({ table: { state } }: TableGame, given: Faces): string | undefined {
  if (state.phase !== 'ready' && state.phase !== 'rolled')
    return `no round is on, as the phase is \`${state.phase}\``;
  if (given.length !== state.dice.length)
    return `there are ${state.dice.length} dice: give a face, or null, for each`;
  const at = given.findIndex(
    (face, index) => face !== null && !shapeOf(state.dice[index]).faces.includes(face),
  );
  return at < 0 ? undefined : `die ${at + 1}, the ${state.dice[at].type.name}, has no ${given[at]}`;
}

function lay(game: TableGame, given: Faces): string | undefined {
  const refusal = refusalOf(game, given);
  if (refusal) return refusal;
  const { state } = game.table;
  for (const [index, face] of given.entries()) if (face !== null) showFace(state.dice[index], face);
  state.phase = 'rolled';
  state.rolls ||= 1;
}

function roll(game: TableGame, given: Faces): string | undefined {
  const refusal = refusalOf(game, given);
  if (refusal) return refusal;
  const { table } = game;
  const { dice, phase } = table.state;
  table.rigged = new Map(
    given.flatMap((face, at) =>
      face === null ? [] : [[dice[at], shapeOf(dice[at]).faces.indexOf(face)] as const],
    ),
  );
  const refused = game.apply({ type: phase === 'ready' ? 'roll' : 'reroll' });
  table.rigged = undefined;
  return refused;
}

function buy(game: TableGame, id: string): string | undefined {
  const { offers } = game.table.state;
  const offer = offers.findIndex((ware) => ware?.type.id === id);
  return game.apply(buyCommand(offer, offers[offer]?.kind === 'dice' ? 0 : undefined));
}

function stepFor(command: unknown, { events, table }: TableGame) {
  const rolled = events.find((event) => event.kind === 'roll');
  if (rolled?.kind !== 'roll' || !/^(re)?roll$/.test((command as Command).type)) return undefined;
  return { roll: table.state.dice.map((die) => rolled.faces[rolled.dice.indexOf(die)] ?? null) };
}

const scored = (description: string, read: (score: Score) => Big) => ({
  type: 'number' as const,
  description,
  read({ table }: TableGame) {
    const score = table.score ?? table.counted;
    return score ? read(score) : 0;
  },
});

export const testSupport: TestSupport<TableGame> = {
  rules: {
    book: ({ table }) => table.rules.book,
    act: (game, work) => game.record((table) => table.act(work as never, table.state.game, undefined)),
  },
  command: (written) => (typeof written === 'string' ? { type: written } : written),
  stepFor,
  steps: {
    buy: testStep(
      ref(['items', 'dice', 'consumables', 'hands', 'choices'], 'Buys this ware. A die replaces the first.'),
      buy,
    ),
    lay: testStep(faces('Lays the dice on these faces. No rule hears of it.'), lay),
    roll: testStep(faces('Rolls or rerolls, and the dice land on these faces.'), roll),
    score: testStep(
      faces('Lays the dice on these faces, and scores.'),
      (game: TableGame, given) => lay(game, given) ?? game.apply({ type: 'score' }),
    ),
  },
  variables: {
    'scored.total': scored('The last score.', ({ total }) => total),
    'scored.base': scored("Its hand's points and faces.", ({ base }) => base),
    'scored.bonus': scored('Its bonus.', ({ bonus }) => bonus),
    'scored.multiplier': scored('Its multiplier.', ({ multiplier }) => multiplier),
    'scored.hand': {
      type: 'id:hands',
      description: 'Its hand.',
      read: ({ table }) => (table.score ?? table.counted)?.made.hand.id ?? '',
    },
    target: { type: 'number', description: 'The score to beat.', read: ({ table }) => table.target() },
    face: {
      type: 'number',
      parameters: ['number'],
      description: 'What the die at this place shows, counting from 1.',
      read: ({ table }, place) => table.state.dice[Number(place) - 1]?.value ?? 0,
    },
  },
};
