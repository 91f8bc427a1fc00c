import '../stage/theme.css';
import { playViews } from '../modes/views.ts';
import { guardPresses } from '../stage/ui/presses.ts';
import { showLauncher } from './launcher/launcher.tsx';

guardPresses();
void showLauncher(document.getElementById('app') ?? document.body, {
  views: playViews,
  startReplayWorker: () => new Worker(new URL('./replay-worker.ts', import.meta.url), { type: 'module' }),
});
