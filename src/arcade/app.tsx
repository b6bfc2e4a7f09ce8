import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Home } from './home/home.tsx';
import { useRerender, useWhile } from './hooks.ts';
import type { Trouble } from './keeping/vault.ts';
import { type Route, routeOf } from './routes.ts';
import { type Shell, ShellContext, useShell } from './shell.ts';
import { Button } from './widgets/buttons.tsx';
import { Waiting } from './widgets/waiting.tsx';

/** The home page comes alone, so that it is quick. The other screens are fetched behind it. */
function Screen({ route }: { route: Route }): VNode {
  if (route.page === '') return <Home />;
  // TypeScript leaves the extension of an import as it is when the import stands inside JSX.
  const load = (): Promise<typeof import('./screens/inner-screen.tsx')> => import('./screens/inner-screen.tsx');
  return <Waiting work={load}>{({ InnerScreen }) => <InnerScreen route={route} />}</Waiting>;
}

/** Says what has gone wrong with storage, until it is dismissed, and never over a run. */
function Troubles(): VNode {
  const { vault, words, isPlaying } = useShell();
  const [dismissed, setDismissed] = useState<readonly Trouble[]>([]);
  const trouble = [...vault.troubles].find((other) => !dismissed.includes(other));
  return (
    <div role="status">
      {trouble && !isPlaying && (
        <p class="trouble">
          <span>{words.troubles[trouble]}</span>
          <Button onPress={() => setDismissed([...dismissed, trouble])}>{words.dismiss}</Button>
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
      <div class="oraksil" data-device={shell.device} data-calm={reducedMotion || undefined}>
        <Screen key={shell.visit} route={routeOf(location.hash)} />
        <Troubles />
      </div>
    </ShellContext.Provider>
  );
}
