import { signal, untracked } from '@preact/signals';
import type { Change, Game } from '../../runs/mode.ts';
import type { RunOpening } from '../../runs/run.ts';
import { RunSession, type SessionOwner } from '../../runs/session.ts';
import type { Session } from '../../stage/session.ts';
import { hudPartsOf, refuseEdit, type SessionSetting } from './setting.ts';

export function openSession(setting: SessionSetting, opening: RunOpening): Session<unknown, Game<unknown>> {
  const { host, mode } = setting;
  const listeners = new Set<(change: Change<unknown>) => void>();
  let content = host.content.peek();
  const owner: SessionOwner<unknown> = {
    changed(change) {
      if (hudParts.peek().length > 0) hudParts.value = hudPartsOf(setting, session.readouts());
      for (const listener of listeners) listener(change);
    },
    save: (run) => void host.save(run),
    tallied: setting.tallied,
    editRefused: (cause) => refuseEdit(setting, cause),
    failed: host.fail,
  };
  const session =
    setting.debug?.open(mode, content, opening, owner) ?? new RunSession(mode, content, opening, owner);
  const hudParts = signal(hudPartsOf(setting, session.readouts()));
  const stopFollowing = host.content.subscribe((edited) => {
    if (edited === content) return;
    content = edited;
    untracked(() => session.follow(edited));
  });
  return {
    hudParts,
    get game() {
      return session.run.game;
    },
    get setup() {
      return session.run.setup;
    },
    send: (command) => session.send(command),
    setSpeed: (speed) => session.setSpeed(speed),
    downloadReplay: () => host.downloadReplay(session.run.state()),
    onChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close() {
      stopFollowing();
      listeners.clear();
      session.close();
    },
  };
}
