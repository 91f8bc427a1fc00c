import { type ComponentProps, Dialog, type JSX, signal, t, useEffect } from 'rollforge/stage';

type Screens = typeof import('./later.ts');

const screens = signal<Screens | 'failed' | undefined>();

export async function loadScreens(): Promise<void> {
  screens.value = await import('./later.ts').catch(() => 'failed' as const);
}

/** Stands for one of the screens in later.ts. */
export function lazy<Name extends keyof Screens>(
  name: Name,
): (props: ComponentProps<Screens[Name]>) => JSX.Element | null {
  return (props) => {
    useEffect(() => void loadScreens(), []);
    if (screens.value === undefined) return null;
    if (screens.value === 'failed') {
      return (
        <Dialog title={t('That could not be loaded. Check the connection, and reload the page.')}>
          <button type="button" class="primary" onClick={() => location.reload()}>
            {t('Reload')}
          </button>
        </Dialog>
      );
    }
    const Screen = screens.value[name] as (given: typeof props) => JSX.Element | null;
    return <Screen {...(props as JSX.IntrinsicAttributes & typeof props)} />;
  };
}
