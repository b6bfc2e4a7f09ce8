import type { VNode } from 'preact';
import { PlayRoute } from '../play/play-route.tsx';
import type { Route } from '../routes.ts';
import { useShell } from '../shell.ts';
import { Waiting, WithView } from '../widgets/waiting.tsx';

// TypeScript leaves the extension of an import as it is when the import stands inside JSX.
const loadMenuScreens = (): Promise<typeof import('./menu-screen.tsx')> => import('./menu-screen.tsx');
const loadTogether = (): Promise<typeof import('../together/together-screen.tsx')> =>
  import('../together/together-screen.tsx');

/** Every screen but the home page. A link straight to a game fetches only what playing needs. */
export function InnerScreen({ route }: { route: Route }): VNode {
  const { page, subject, query } = route;
  const { workshop } = useShell().options;
  if (page === 'play') return <WithView id={subject}>{(view) => <PlayRoute view={view} query={query} />}</WithView>;
  if (page === 'workshop' && workshop) {
    return (
      <Waiting work={workshop}>
        {({ Workshop }) => <WithView id={subject}>{(view) => <Workshop view={view} query={query} />}</WithView>}
      </Waiting>
    );
  }
  if (page === 'room' || page === 'together')
    return <Waiting work={loadTogether}>{({ TogetherScreen }) => <TogetherScreen route={route} />}</Waiting>;
  return <Waiting work={loadMenuScreens}>{({ MenuScreen }) => <MenuScreen route={route} />}</Waiting>;
}
