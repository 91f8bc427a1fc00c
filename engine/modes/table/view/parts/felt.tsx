import {
  type ComponentChildren,
  effect,
  type JSX,
  type Rgba,
  rgbaOf,
  useLayoutEffect,
  useRef,
} from 'rollforge/stage';
import { activeBoss, shapeOf } from '../../play/state.ts';
import { FACE_DOWN, lookOf, shownFace } from '../paint.ts';
import type { Session } from '../session.ts';
import { lessonsSeen, sortOrder } from '../settings.ts';
import type { Pose } from '../tray/die-actor.ts';
import { Tray, type TrayScene } from '../tray/tray.ts';

const BOSS_SHADE = 0.62;

function lookAt(felt: HTMLElement, { scene, host }: Session): TrayScene {
  const { state } = scene.table.peek();
  const origin = felt.getBoundingClientRect();
  const tally = scene.tally.peek();
  const dice = state.dice.map((die, place): Pose => {
    const { type } = die;
    const spot =
      felt.querySelector(`[data-place="${place}"] .table-popping`)?.getBoundingClientRect() ?? origin;
    return {
      x: spot.left + spot.width / 2 - origin.left,
      y: spot.top + spot.height / 2 - origin.top,
      size: spot === origin ? 0 : spot.width * 0.86,
      look: lookOf(type, host.assetUrl),
      glow: type.glow,
      value: shownFace(die),
      faces: die.hidden ? [FACE_DOWN] : shapeOf(die).faces,
      dimmed: state.phase === 'ready' || tally?.inHand[place] === false,
    };
  });
  const boss = activeBoss(state);
  const tint = boss && (rgbaOf(boss.type.color).map((channel) => channel * BOSS_SHADE) as Rgba);
  return { felt: tint ?? rgbaOf(state.game.type.felt), dice };
}

/** The cloth: an Excalibur canvas behind its children, which draws each die where its button lies. */
export function Felt({ session, children }: { session: Session; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { scene, host } = session;
  const looming = host.assetUrl(activeBoss(scene.state)?.type.art);

  useLayoutEffect(() => {
    const felt = box.current;
    if (!felt) return;
    try {
      scene.tray = new Tray(felt, () => lookAt(felt, session), host.fail);
    } catch (error) {
      host.fail(error);
    }
    let frame = 0;
    const stopWatching = effect(() => {
      // Reading these is what subscribes to them.
      const { dice } = scene.state;
      void [dice.map(({ type }) => lookOf(type, host.assetUrl)), scene.tally.value, scene.settled.value];
      void [sortOrder.value, session.playback.value, session.odds.value, lessonsSeen.value];
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => scene.tray?.wake());
    });
    return () => {
      stopWatching();
      cancelAnimationFrame(frame);
      scene.tray?.close();
      scene.tray = undefined;
    };
  }, [session]);

  return (
    <div class="table-felt" data-passed={scene.tally.value?.result?.passed}>
      <div class="table-cloth" ref={box}>
        {looming && <img class="table-looming" src={looming} alt="" />}
        <div class="table-on-felt">{children}</div>
      </div>
    </div>
  );
}
