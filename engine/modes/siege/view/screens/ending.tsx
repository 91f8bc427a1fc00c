import type { ViewHost } from 'rollforge';
import { Dialog, type JSX, ProgressGoals, t } from 'rollforge/stage';
import { Portrait } from '../cards/art.tsx';
import { useContent, useFeatures } from '../content-context.ts';
import { useHoldings, useHud, usePlay } from '../play-context.ts';
import { amount, clock, labelOf } from '../words.ts';
import { CauseOfDefeat } from './cause-of-defeat.tsx';
import { DamageChart } from './damage-chart.tsx';
import type { Departures } from './pause.tsx';
import { setupLine } from './setup-line.ts';

/** The army that won. */
function Laurels(): JSX.Element {
  const { catalog } = useContent();
  const kinds = new Set(useHoldings().creatures.map(({ id }) => id));
  return (
    <div class="siege-laurels">
      {[...kinds].map((id) => (
        <Portrait key={id} of={labelOf(catalog, id)} />
      ))}
    </div>
  );
}

export function Ending({
  restart,
  toMenu,
  share,
  host,
  openedAt,
}: Departures & { host: ViewHost; openedAt: number }): JSX.Element | null {
  const { session, controls } = usePlay();
  const { catalog } = useContent();
  const hud = useHud();
  const { levels, megaCrits } = useFeatures();
  const [summary, setup] = [session.summary.value, session.content.value?.setup];
  if (!summary || !setup) return null;
  const won = hud.state === 'won';
  const figures = [
    [t('Wave'), hud.wave],
    ...(levels ? [[t('Level'), hud.level]] : []),
    [t('Time'), clock(hud.seconds)],
    [levels ? t('Slain') : t('Kills'), amount(Math.floor(hud.kills))],
    [t('Biggest hit'), amount(summary.biggestHit), t('with overkill')],
    ...(megaCrits
      ? [[t('Best crit'), [t('None'), t('Crit'), t('Mega'), t('Super')][summary.highestCrit]]]
      : []),
  ];
  const title = won ? t('Victory') : hud.endless ? t('The tide takes you at last') : t('Defeat');
  return (
    <Dialog title={title} class={`siege-ending ${won || hud.endless ? 'won' : 'lost'}`}>
      <p class="muted">{`${catalog.zones[session.scene?.zone ?? '']?.name} · ${setupLine(catalog, setup)}`}</p>
      {won ? <Laurels /> : <CauseOfDefeat />}
      <dl>
        {figures.map(([name, value, note]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {value} {note && <small class="muted">{note}</small>}
            </dd>
          </div>
        ))}
      </dl>
      {share && <ProgressGoals host={host} since={openedAt} />}
      <DamageChart summary={summary} />
      <div class="siege-row end">
        <button type="button" onClick={() => session.run.downloadReplay()}>
          {t('Download replay')}
        </button>
        {share && (
          <button type="button" onClick={share}>
            {t('Share this run')}
          </button>
        )}
        <button type="button" onClick={toMenu}>
          {t('Menu')}
        </button>
        <button type="button" class={won ? '' : 'primary'} onClick={restart}>
          {t('Play again')}
        </button>
        {won && (
          <button type="button" class="primary" onClick={() => controls.playOn()}>
            {t('Play on, endless')}
          </button>
        )}
      </div>
    </Dialog>
  );
}
