import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Home } from './home/home.tsx';
import { useRerender, useWhile } from './hooks.ts';
import { type Route, routeOf } from './routes.ts';
import { type Shell, ShellContext, useShell } from './shell.ts';
import type { StorageWarning } from './storage/save-store.ts';
import { Button } from './widgets/buttons.tsx';
import { Waiting } from './widgets/waiting.tsx';

/** The home page is loaded first, so that it is quick. The other screens are fetched in the background. */
function Screen({ route }: { route: Route }): VNode {
  const { playground } = useShell().options;
  if (route.page === '') return <Home />;
  if (playground && (route.page === 'learn' || route.page === 'code'))
    return <Waiting work={playground}>{({ Playground }) => <Playground route={route} />}</Waiting>;
  // TypeScript leaves the extension of an import as it is when the import stands inside JSX.
  const load = (): Promise<typeof import('./screens/inner-screen.tsx')> => import('./screens/inner-screen.tsx');
  return <Waiting work={load}>{({ InnerScreen }) => <InnerScreen route={route} />}</Waiting>;
}

/** Says what has gone wrong with storage, or else offers an update, until it is dismissed, and never over a run. */
function Notices(): VNode {
  const { saves, words, isPlaying, isInRun, applyUpdate } = useShell();
  const [dismissed, setDismissed] = useState<readonly (StorageWarning | 'update')[]>([]);
  const update = applyUpdate && !isInRun ? (['update'] as const) : [];
  const notice = [...saves.warnings, ...update].find((other) => !dismissed.includes(other));
  // Reloading would lose what is not saved. The failed save says so.
  const saveAndUpdate = async (): Promise<void> => ((await saves.save()) ? applyUpdate?.() : setDismissed([]));
  return (
    <div role="status">
      {notice && !isPlaying && (
        <p class="banner">
          <span>{notice === 'update' ? words.updateReady : words.warnings[notice]}</span>
          {notice === 'update' && <Button onPress={saveAndUpdate}>{words.update}</Button>}
          <Button onPress={() => setDismissed([...dismissed, notice])}>
            {notice === 'update' ? words.later : words.dismiss}
          </Button>
        </p>
      )}
    </div>
  );
}

export function App({ shell }: { shell: Shell }): VNode {
  const rerender = useRerender();
  const { language, music, effects, reducedMotion } = shell.settings;
  useWhile((signal) => shell.signals.addEventListener('change', rerender, { signal }), [shell]);
  useWhile(() => document.documentElement.setAttribute('lang', language), [language]);
  useWhile(() => shell.speaker.setVolumes({ music: music / 100, effects: effects / 100 }), [music, effects]);
  return (
    <ShellContext.Provider value={{ shell }}>
      <div class="oraksil" data-device={shell.device} data-reduced-motion={reducedMotion || undefined}>
        <Screen key={shell.visit} route={routeOf(location.hash)} />
        <Notices />
      </div>
    </ShellContext.Provider>
  );
}
