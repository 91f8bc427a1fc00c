import '../engine/stage/theme.css';
import './styles/index.css';
import { render } from 'preact';
import { builtInViews } from '../engine/modes/views.ts';
import { connect } from '../engine/site/connection.ts';
import { Failure } from '../engine/site/failure.tsx';
import { openSite } from '../engine/site/site.ts';
import { guardPresses } from '../engine/stage/ui/presses.ts';
import { App } from './shell/app.tsx';
import { Mods } from './shell/mods.ts';

const root = document.getElementById('app') ?? document.body;
guardPresses();

try {
  const mods = new Mods(await openSite(await connect(builtInViews)));
  mods.followRoute();
  addEventListener(
    'beforeunload',
    (event) => mods.current.peek()?.autosave.safe.peek() === false && event.preventDefault(),
  );
  render(<App mods={mods} />, root);
} catch (error) {
  render(<Failure error={error} />, root);
}
