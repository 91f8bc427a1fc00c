import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { mediaTypeOf } from '../../engine/packs/resolve/assets.ts';
import { roleOf } from '../../engine/packs/source.ts';
import { encodeText } from '../../engine/packs/text.ts';
import { fileUrl } from '../../engine/site/asset-url.ts';
import { t } from '../../engine/stage/text.ts';
import { clashesOf, type Versions } from '../draft/merge.ts';
import { type Clash, isClash, type Stretch, textWith } from '../draft/stretches.ts';
import { Confirm, closeModal, Modal } from '../ui/modal.tsx';

type Side = keyof Clash;

const SIDES = ['mine', 'theirs'] as const;
const CONTEXT_LINES = 3;

/** A file that is no text, or that one side deleted, is chosen whole. */
function WholeFile({ path, bytes }: { path: string; bytes: Uint8Array | undefined }): JSX.Element {
  if (!bytes) return <p>{t('Deleted')}</p>;
  const mediaType = mediaTypeOf(path);
  if (mediaType.startsWith('image/'))
    return <img src={fileUrl({ asset: () => ({ bytes, mediaType }) }, path)} alt="" />;
  if (roleOf(path) === 'asset') return <p>{t('{size} bytes', { size: bytes.length })}</p>;
  return <pre>{new TextDecoder().decode(bytes)}</pre>;
}

function Pair({
  name,
  chosen,
  choose,
  show,
}: {
  name: string;
  chosen: Side;
  choose(side: Side): void;
  show(side: Side): JSX.Element;
}): JSX.Element {
  return (
    <div class="ed-clash" role="radiogroup" aria-label={name}>
      {SIDES.map((side) => (
        <div key={side}>
          <label>
            <input type="radio" name={name} checked={chosen === side} onChange={() => choose(side)} />{' '}
            {side === 'mine' ? t('Mine') : t('Theirs')}
          </label>
          {show(side)}
        </div>
      ))}
    </div>
  );
}

const linesAbove = (stretches: readonly Stretch[], clash: Clash): string[] =>
  textWith(stretches.slice(0, stretches.indexOf(clash)), ({ mine }) => mine).split('\n');

/** Shows both sides of each clash. Changes that only one side made are already joined. */
export function ClashDialog({
  versions,
  settle,
}: {
  versions: Versions;
  settle(bytes: Uint8Array | undefined): void;
}): JSX.Element {
  const { path } = versions;
  const stretches = useMemo(() => clashesOf(versions), [versions]);
  const [choices, setChoices] = useState<ReadonlyMap<Clash | undefined, Side>>(new Map());
  const choiceFor = (clash?: Clash) => ({
    chosen: choices.get(clash) ?? 'mine',
    choose: (side: Side) => setChoices(new Map(choices).set(clash, side)),
  });

  function submit(): void {
    closeModal();
    settle(
      stretches
        ? encodeText(textWith(stretches, (clash) => clash[choiceFor(clash).chosen]))
        : versions[choiceFor().chosen],
    );
  }

  return (
    <Modal
      title={t('Two versions of {path}', { path })}
      wide
      onSubmit={submit}
      footer={<Confirm label={t('Use these')} />}
    >
      {!stretches && (
        <Pair
          name={path}
          {...choiceFor()}
          show={(side) => <WholeFile path={path} bytes={versions[side]} />}
        />
      )}
      {stretches?.filter(isClash).map((clash, index) => {
        const above = linesAbove(stretches, clash);
        const name = t('Clash {number}, at line {line}', { number: index + 1, line: above.length });
        const show = (side: Side): JSX.Element => (
          <pre>
            {above.slice(-CONTEXT_LINES - 1).join('\n')}
            <mark>{clash[side] || t('(nothing)')}</mark>
          </pre>
        );
        return (
          <section key={name}>
            <h3>{name}</h3>
            <Pair name={name} {...choiceFor(clash)} show={show} />
          </section>
        );
      })}
    </Modal>
  );
}
