import { expect, onTestFinished, test, vi } from 'vitest';
import { digest } from '../../engine/core/digest.ts';
import { contentFor } from '../../engine/packs/content.ts';
import { testModelsReady } from '../model/pack-tests.ts';
import { formOf, projectWith, textIn } from '../model/testing.ts';
import { player } from '../tests/player.ts';
import { keepTesting, standingOf } from '../tests/runner.ts';
import { loadWords } from '../words/wording.ts';
import { Debugger } from './debugger.ts';
import { keepAsTest } from './keep-test.ts';
import { Narrator } from './narrator.ts';

const ask = (mode, content, work) => work(player, { mode, plugins: [], content });

async function debug(game, kind, yaml) {
  const project = projectWith({ 'a.yaml': `${kind}:\n  x:\n    name: X\n${yaml}` }, [game]);
  const setup = { game: `${game}:${game}`, seed: 1 };
  const content = () => contentFor(project.loaded.content, setup.game);
  const record = () => project.loaded.definition(kind, 'mod:x');
  const model = (await testModelsReady(project.site.modes)).find(({ id }) => id === record().mode);
  const link = new Debugger(model);
  const watch = { pack: 'mod', subject: { kind, id: 'mod:x' }, values: true };
  const owner = { changed() {}, save() {}, editRefused: expect.unreachable, failed: expect.unreachable };
  const session = link.open(model.mode, content(), { kind: 'new', setup }, owner);
  link.follow(content());
  link.watch(watch);
  onTestFinished(() => session.close());
  onTestFinished(keepTesting(project, { ask, stop() {} }));
  const narrator = new Narrator(project, model, await loadWords(model.mode));
  return {
    project,
    link,
    session,
    narrator,
    verdict() {
      link.watch(watch);
      const facts = { edited: link.wasEdited(record()), absent: !link.latest.value.inPlay };
      return narrator.verdict(record().value().rules.r.when, link.talliesOf(record()).get('r'), facts).text;
    },
    edit(path, value) {
      formOf(project, kind, 'mod:x').set(['rules', 'r', ...path], value);
      session.follow(content());
      link.follow(content());
    },
    keep: () => keepAsTest(project, ask, link, record()),
    reaches: (state) => vi.waitFor(() => expect(standingOf(project, 'x').state).toBe(state), 20_000),
    untraced: () => model.mode.start(content(), setup),
  };
}

test('at the table it says why a rule did not fire, and keeps a test that guards the mended rule', async () => {
  const run = await debug(
    'high-roller',
    'items',
    '    rules:\n      r: { when: score_die, if: die.value == 7, do: [add_bonus: 10] }\n',
  );
  const { link, session, verdict } = run;
  expect(verdict()).toBe('Did not fire: it is not in play, so it cannot hear “a die scores”.');
  link.ask({ type: 'do', call: { create: { id: 'mod:x' } } });
  expect(verdict()).toBe('Did not fire: “a die scores” has not come to it.');
  for (const type of ['roll', 'score', 'next-round']) session.send({ type });
  expect(verdict()).toMatch(
    /^Did not fire: its condition was false 5 times. It needs “its face is 7”, but its face was [1-6].$/,
  );
  expect(session.state().altered).toBe(true);

  run.edit(['if'], 'die.value < 7');
  expect(verdict()).toBe('Not fired since your edit: “a die scores” has not come to it.');
  expect(await run.keep()).toEqual({ file: 'tests/x.yaml', id: 'x', fired: 5 });
  const text = textIn(run.project, 'tests/x.yaml');
  expect(text).toMatch(
    /id: x\s+- roll: \[\d(, \d){4}\]\s+- send: score\s+- expect: fired\('x'\) == 5\n.*scored.bonus == 50/s,
  );
  await run.reaches('passed');
  run.edit(['do', 0, 'add_bonus'], 11);
  await run.reaches('failed');
});

test('in a siege it steps to the next rule, changes nothing by looking, and keeps a test without the walking', async () => {
  const run = await debug(
    'bloodtide',
    'artifacts',
    '    rules:\n      r: { when: second, if: seconds >= 2, do: [add_kills: 5] }\n',
  );
  const { link, session, verdict } = run;
  const plain = run.untraced();
  for (let tick = 0; tick < 5; tick++) {
    link.ask({ type: 'step', toRule: false });
    plain.step();
  }
  expect(digest(session.run.game.snapshot())).toBe(digest(plain.snapshot()));
  expect(link.latest.value).toMatchObject({ held: true, at: { tick: 5 } });

  link.ask({ type: 'do', call: { create: { id: 'mod:x' } } });
  session.send({ type: 'move', x: 1, y: 0 });
  link.ask({ type: 'step', toRule: true });
  expect(verdict()).toContain('It needs “the seconds played is at least 2”, but the seconds played was 1.');
  link.ask({ type: 'step', toRule: true });
  expect([verdict(), link.latest.value.at.tick]).toEqual(['Fired once. Its condition was false once.', 60]);
  expect(run.narrator.effect(link.log.value[0], link.log.value[0].effects[0])).toMatch(
    /^Add 5 kills to the meter/,
  );
  expect(new Map(link.latest.value.values).get('seconds')).toBe(2);

  await run.keep();
  const text = textIn(run.project, 'tests/x.yaml');
  expect(text).not.toContain('move');
  await run.reaches('passed');
  run.edit(['if'], 'seconds >= 3');
  await run.reaches('failed');
});
