import { useState } from 'preact/hooks';
import { LONGEST_TEXT } from '../../core/replay/envelope.ts';
import { readClaim } from '../../core/replay/format.ts';
import { readRoomCode } from '../../net/room/room-code.ts';
import { hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { messageOf } from '../words/phrases.ts';

const LONGEST_ROOM_LINK = 500;

export interface ReplayOpener {
  open(text: string): void;
  openFile(file: File): Promise<void>;
  /** Why the last one was not opened. */
  readonly errorMessage: string | undefined;
}

/** Goes to the page of a replay that was pasted or chosen as a file, or says why it cannot be read. */
export function useReplayOpener(): ReplayOpener {
  const shell = useShell();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const open = (text: string): void => {
    // A room's link is the other thing that a friend sends.
    const room = text.length < LONGEST_ROOM_LINK ? readRoomCode(text) : undefined;
    try {
      if (!room) readClaim(text);
      shell.go(room ? hashOf('room', room) : hashOf('replay'), undefined, text);
    } catch (error) {
      setFailure({ error });
    }
  };
  // One byte past the limit is enough to be refused, so no more of a huge file is read.
  const openFile = async (file: File): Promise<void> => open(await file.slice(0, LONGEST_TEXT + 1).text());
  return { open, openFile, errorMessage: failure && messageOf(failure.error, shell.words) };
}
