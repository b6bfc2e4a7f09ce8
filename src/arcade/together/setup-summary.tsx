import type { View } from 'oraksil/browser';
import type { RoomSetup } from 'oraksil/net';
import type { VNode } from 'preact';
import { useShell } from '../shell.ts';
import { Emblem } from '../widgets/emblem.tsx';
import { TagList } from '../widgets/tags.tsx';
import { useTogetherWords } from './words.ts';

/** Which game and mode a match will be, and how it is won. */
export function SetupSummary({ view, setup }: { view: View; setup: RoomSetup }): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const names = [setup.mode, ...Object.values(setup.options)].map((name) => shell.label(view, name));
  return (
    <div class="game-summary">
      <Emblem view={view} />
      <div>
        <p>
          {shell.title(view.game.id)} <TagList tags={names} />
        </p>
        <p class="note">{setup.isRace ? words.race : view.text?.[shell.language][`${setup.mode}Hint`]}</p>
      </div>
    </div>
  );
}
