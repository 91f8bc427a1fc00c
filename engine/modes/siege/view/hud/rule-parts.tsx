// What packs' rules put on the screen: their variables and modifiers, and their actions.
import { ActionBar, type JSX, MarkList } from 'rollforge/stage';
import { useContent } from '../content-context.ts';
import { useHud, usePlay } from '../play-context.ts';

export function RunMarks(): JSX.Element {
  return <MarkList marks={useHud().rules} assetUrl={useContent().assetUrl} />;
}

export function RuleActions({ root }: { root: HTMLElement }): JSX.Element {
  const { session, controls } = usePlay();
  const { rules, state } = useHud();
  return (
    <div class="siege-actions" data-device={controls.device.value}>
      <ActionBar
        actions={rules.actions}
        send={(command) => session.send(command)}
        assetUrl={useContent().assetUrl}
        root={root}
        busy={state !== 'playing' || controls.panel.value !== undefined || rules.offer !== undefined}
        onPicking={(picking) => {
          controls.picking.value = picking;
        }}
      />
    </div>
  );
}
