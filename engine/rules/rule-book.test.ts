import { describe, expect, it } from 'vitest';
import { Random } from '../core/random.ts';
import { RuleBook } from './rule-book.ts';

function table(...owners) {
  const runaways = [];
  const context = { random: new Random(1), coins: 0 };
  const fire = (event) => {
    for (const owner of owners) book.rulesOf(owner).get(event)?.(context);
  };
  const gain = (amount, compiler) => {
    const coins = compiler.number(amount);
    return () => {
      context.coins += coins(context);
    };
  };
  const effects = [
    { name: 'gain', compile: gain },
    { name: 'fire', compile: (event) => () => fire(event) },
  ];
  const variables = { coins: { type: 'number', read: ({ coins }) => coins } };
  const book = new RuleBook({ variables, events: {}, effects }, (runaway) => runaways.push(runaway));
  return { fire, context, runaways };
}

const item = (name, when, ...calls) => ({ id: `mod:${name}`, name, rules: { main: { when, do: calls } } });

describe('rules', () => {
  it('run in the order written, each seeing what the last did', () => {
    const rules = {
      first: { when: 'start', do: [{ gain: 'params.amount' }] },
      second: { when: 'start', if: 'coins == 3', do: [{ gain: 'coins * 10' }] },
      never: { when: 'start', if: 'coins == 3', do: [{ gain: 1000 }] },
      other: { when: 'end', do: [{ gain: 1000 }] },
    };
    const { fire, context } = table({ id: 'mod:purse', params: { amount: 3 }, rules });
    fire('start');
    expect(context.coins).toBe(33);
  });

  it('that trigger each other are stopped and named, and later events still run', () => {
    const { fire, context, runaways } = table(
      item('Spark', 'start', { fire: 'ping' }),
      item('Ping', 'ping', { fire: 'pong' }),
      item('Pong', 'pong', { fire: 'ping' }),
      item('Purse', 'pay', { gain: 1 }),
    );
    fire('start');
    fire('pay');
    expect(runaways).toEqual([
      { owners: ['mod:Ping', 'mod:Pong'], message: expect.stringContaining('Ping and Pong') },
    ]);
    expect(context.coins).toBe(1);
  });

  it('that branch without going deep are stopped too', () => {
    const layers = Array.from({ length: 20 }, (_, depth) =>
      item(`Layer${depth}`, `e${depth}`, ...Array(9).fill({ fire: `e${depth + 1}` })),
    );
    const { fire, runaways } = table(...layers);
    fire('e0');
    expect(runaways).toHaveLength(1);
  });
});
