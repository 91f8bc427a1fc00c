import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Comparison } from '../../runs/comparison.ts';
import type { Tuning } from '../../runs/tuning/tuner.ts';
import theme from '../../stage/theme.css?raw';
import styles from './comparison.css?raw';
import { ComparisonView } from './comparison-view.tsx';
import tuningStyles from './tuning.css?raw';
import { TuningView } from './tuning-view.tsx';
import { tuningSubject } from './tuning-wording.ts';
import { subject } from './wording.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

// The theme's imports are fonts, which a file on its own does without.
const STYLES = [theme.replace(/^@import .*$/gm, ''), styles, tuningStyles].join('\n');

/** One HTML file that runs no script and fetches nothing. */
function reportHtml(title: string, view: JSX.Element): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLES }} />
      </head>
      <body>
        <main class="comparison-report">
          <h1>{title}</h1>
          {view}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

export const comparisonHtml = (comparison: Comparison): string =>
  reportHtml(subject(comparison), <ComparisonView comparison={comparison} />);

export const tuningHtml = (tuning: Tuning): string =>
  reportHtml(tuningSubject(tuning), <TuningView tuning={tuning} />);
