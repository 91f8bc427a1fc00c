import type { ViewHost } from 'rollforge';
import {
  CrowdLayer,
  computed,
  effect,
  type FrameStats,
  openStage,
  type SpriteArt,
  type Stage,
  type StageCanvas,
} from 'rollforge/stage';
import type { Play } from '../play-context.ts';
import type { RunContent } from '../session.ts';
import { autoQuality } from '../settings.ts';
import { Battlefield } from './battlefield.ts';
import { BODY_SCALE } from './draw-state.ts';
import { DIGIT_FONT } from './glyphs.ts';

/** They tell apart enemies that have no art. None is the player's red. */
const TOKEN_COLORS = ['#9b6fe0', '#3fb0c9', '#e0933a', '#7fbf4d', '#d873b8', '#5d7fe0', '#c9c25a'];

function enemyArt({ catalog, roster }: RunContent, { assetUrl, spriteSheet }: ViewHost): SpriteArt[] {
  return roster.enemies.map((id, index) => {
    const enemy = catalog.enemies[id];
    // A boss is drawn apart, with an outline and over the army.
    if (!enemy) return { size: 0 };
    return {
      url: assetUrl(enemy.art),
      sheet: spriteSheet(enemy.art),
      size: enemy.stats.radius * BODY_SCALE,
      label: enemy.name,
      color: TOKEN_COLORS[index % TOKEN_COLORS.length],
      shadow: true,
    };
  });
}

/** Keeps a battlefield on the stage for whatever content the run is played with. Returns what undoes that. */
function showBattlefield(stage: Stage, host: ViewHost, play: Play): () => void {
  const { session } = play;
  let field: Battlefield | undefined;
  let wanted: RunContent | undefined;

  const stopFollowing = effect(() => {
    const played = session.content.value;
    wanted = played;
    if (!played) return;
    const crowd = new CrowdLayer({
      frames: session.frames,
      sprites: enemyArt(played, host),
      software: stage.software,
      tints: played.roster.statuses.map((id) => played.catalog.statuses[id].tint),
    });
    Promise.all([crowd.ready, document.fonts.load(DIGIT_FONT).catch(() => {})])
      .then(() => {
        if (wanted !== played || !session.scene) return;
        field?.dispose();
        field = new Battlefield({ ...play, stage, art: host }, played, crowd, session.scene);
        session.visible.value = true;
      })
      .catch(host.fail);
  });
  stage.onFrame((seconds) => field?.advance(seconds));

  return () => {
    wanted = undefined;
    stopFollowing();
    field?.dispose();
    // Nobody should be hurt while there is nothing to see.
    session.visible.value = false;
  };
}

export const openBattlefield = (
  container: HTMLElement,
  host: ViewHost,
  play: Play,
  onStats: (stats: FrameStats) => void,
): StageCanvas =>
  openStage(container, {
    background: '#0b080e',
    fail: host.fail,
    adaptQuality: autoQuality,
    idle: computed(() => play.controls.halted.value && !play.controls.finale.value),
    onStats,
    setUp: (stage) => showBattlefield(stage, host, play),
  });
