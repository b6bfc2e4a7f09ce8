import { connectToRoom } from 'oraksil/browser';
import { RoomClient, type RoomSetup } from 'oraksil/net';
import { useState } from 'preact/hooks';
import { loadRenderer } from '../../browser/renderer/load.ts';
import { useRerender, useWhile } from '../hooks.ts';
import { useShell } from '../shell.ts';
import { newRunId } from '../storage/saved-run.ts';

const UPDATE_MS = 200;
/** A name that is being typed is sent once typing has paused for this long. */
const RENAME_DELAY_MS = 300;
const SECRET_KEY = 'oraksil:room-secret';

/** It belongs to this tab: a reload keeps the seat, and another tab is another player. */
function tabSecret(): string {
  const made = newRunId() + newRunId();
  try {
    sessionStorage[SECRET_KEY] ??= made;
    return sessionStorage[SECRET_KEY];
  } catch {
    // Storage is refused in some frames. Only a reload is then lost.
    return made;
  }
}

/** Stays in a room for as long as the component shows. */
export function useRoom(code: string, create: RoomSetup | undefined): RoomClient {
  const shell = useShell();
  const rerender = useRerender();
  const { name } = shell.settings;
  const [client] = useState(
    () =>
      new RoomClient({
        connect: connectToRoom(code, shell.server),
        now: () => performance.now(),
        secret: tabSecret(),
        name,
        create,
        findGame: (id) => shell.views.get(id),
        onChange: rerender,
      }),
  );
  useWhile((signal) => {
    const timer = setInterval(() => client.update(), UPDATE_MS);
    document.addEventListener('visibilitychange', () => document.hidden && client.stepAway(), { signal });
    // So that the countdown is not spent fetching it. If this fails, the match's own screen says so.
    loadRenderer().catch(() => undefined);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      client.close();
    });
  }, []);
  useWhile(
    (signal) => {
      const timer = setTimeout(() => client.rename(name), RENAME_DELAY_MS);
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [name],
  );
  return client;
}
