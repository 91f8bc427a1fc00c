import type { JSX } from 'preact';

const STROKES = {
  add: 'M12 5v14M5 12h14',
  alert: 'M12 4 2.5 20h19zM12 10v4.5M12 17.2v.1',
  back: 'M15 5l-7 7 7 7',
  book: 'M5 19V6a2 2 0 0 1 2-2h12v13H7a2 2 0 0 0 0 4h12M9 8.5h6',
  bug: 'M8 10a4 4 0 0 1 8 0v5a4 4 0 0 1-8 0zM3 13h5M16 13h5M4.5 7l3.5 2.5M19.5 7 16 9.5M4.5 19.5 8 17M19.5 19.5 16 17M10 6.5 8.5 4M14 6.5 15.5 4',
  branch: 'M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4',
  check: 'M4.5 12.5l5 5 10-11',
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  down: 'M6 9l6 6 6-6',
  download: 'M12 4v11M7 10.5l5 5 5-5M4 20h16',
  file: 'M6 3h8l5 5v13H6zM14 3v5h5',
  folder: 'M3 6h6l2 2h10v11H3z',
  home: 'M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z',
  link: 'M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7L12 17.7',
  minus: 'M5 12h14',
  next: 'M9 6l6 6-6 6',
  off: 'M12 3a9 9 0 1 0 .01 0M5.7 5.7l12.6 12.6',
  pause: 'M8 5v14M16 5v14',
  pencil: 'M4 20l1-4L16.5 4.5l3 3L8 19zM14.5 6.5l3 3',
  play: 'M7 4.5v15l12.5-7.5z',
  redo: 'M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13',
  reset: 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13',
  search: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20',
  skip: 'M6 6l7 6-7 6M18 5v14',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  stop: 'M6 6h12v12H6z',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  undo: 'M9 5l-5 5 5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  up: 'M6 15l6-6 6 6',
  upload: 'M12 16V5M7 9.5l5-5 5 5M4 20h16',
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="ed-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** More words for the tooltip. */
  hint?: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, hint, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="ed-icon-button"
      aria-label={label}
      title={hint ? `${label}: ${hint}` : label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
