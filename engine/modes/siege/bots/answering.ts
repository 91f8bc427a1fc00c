// How bots deal with offers and actions.
import type { Bot, Random, RuleCommand } from 'rollforge';
import { gapTo } from '../play/army/targeting.ts';
import type { SiegeGame } from '../play/game.ts';
import type { World } from '../play/world.ts';
import type { Command } from '../schema/commands.ts';
import { type CardPlay, haphazard, type Pick } from './card-play.ts';

/** An action is used when so many enemies are this near, or a boss is within reach, or one is near a hurt player. */
const PRESSED = { enemies: 5, range: 200, boss: 380 };
const HURT = 0.5;
/** After so many answers with no tick between, it leaves offers that it may leave: they may be opening each other. */
const PATIENCE = 200;

/** Takes all that it can, and then leaves. */
function answer(world: World, play: CardPlay, random: Random, isTired: boolean): RuleCommand {
  const commands = world.runtime.commands();
  const picks = commands.filter((command): command is Pick => command.type === 'pick');
  const skip = commands.find(({ type }) => type === 'skip');
  return skip && (isTired || picks.length === 0) ? skip : play.pick(world, picks, random);
}

/** Makes a bot answer every offer, since no time passes until it has. */
export function answering(create: (game: SiegeGame, random: Random) => Bot<Command>, play = haphazard) {
  return (game: SiegeGame, random: Random): Bot<Command> => {
    const bot = create(game, random);
    let answers = 0;
    return () => {
      answers = game.world.runtime.waiting ? answers + 1 : 0;
      return answers > 0 ? [answer(game.world, play, random, answers > PATIENCE)] : bot();
    };
  };
}

/** One of the actions that are ready, if the fight is close. One that cannot be had again waits for need. */
export function useAction(world: World): Command[] {
  const { runtime, state, player } = world;
  const { horde, census } = world.field;
  if (!runtime.index.hasActions) return [];
  const boss = state.boss ? horde.rowOf(state.boss.enemy) : -1;
  const near = horde.inCircle(player.x, player.y, PRESSED.range, census);
  const inNeed =
    (player.health < HURT && near > 0) ||
    (boss >= 0 && gapTo(world, player.x, player.y, boss) < PRESSED.boss);
  if (!inNeed && near < PRESSED.enemies) return [];
  const uses = runtime.commands().filter((use) => use.type === 'use');
  if (uses.length === 0) return [];
  const scarce = runtime.readout().actions.filter(({ consume, cost }) => !inNeed && (consume || cost));
  const ready = uses.filter((use) => !scarce.some(({ action }) => action === use.action));
  return ready.length > 0 ? [ready[state.tally.kills % ready.length]] : [];
}
