import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { describeError } from '../../core/errors.ts';
import { HOME, hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { type GameSave, savesOf } from '../storage/game-saves.ts';
import { Button, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { Emblem } from '../widgets/emblem.tsx';
import { Link } from '../widgets/link.tsx';
import { momentText } from '../words/dates.ts';

export function NewGameButton(): VNode {
  const shell = useShell();
  return <Button onPress={() => shell.arrive('newGame')}>{shell.words.newGame}</Button>;
}

function Exits({ entry: { game, mode } }: { entry: GameSave }): VNode {
  const { words, saves } = useShell();
  return (
    <div class="row">
      <Link class="button small" to={hashOf('game', game, { mode })}>
        {words.allSaves(savesOf(saves.gameSaves, game).length)}
      </Link>
      <Link class="button small" to={HOME}>
        {words.home}
      </Link>
    </div>
  );
}

/** Comes before a run of a mode that has a save. */
export function ContinueCard({ view, entry }: { view: View; entry: GameSave }): VNode {
  const shell = useShell();
  const { words, language } = shell;
  return (
    <main class="backdrop">
      <Card title={shell.title(view.game.id)} isPage onBack={() => shell.go(HOME)}>
        <Emblem view={view} />
        <PrimaryButton onPress={() => shell.arrive({ continueFrom: entry })}>{words.continueSave}</PrimaryButton>
        <p class="note">{words.savedAt(momentText(entry.at, language))}</p>
        <NewGameButton />
        <p class="note">{words.newGameKeepsSave}</p>
        <Exits entry={entry} />
      </Card>
    </main>
  );
}

export function UnfitSaveCard({ entry, error }: { entry: GameSave; error: unknown }): VNode {
  const shell = useShell();
  const { words } = shell;
  return (
    <main class="backdrop">
      <Card title={words.cannotContinue} isPage onBack={() => shell.go(HOME)}>
        <p role="alert">{words.unfitSave}</p>
        <PrimaryButton onPress={() => shell.arrive('newGame')}>{words.newGame}</PrimaryButton>
        <Exits entry={entry} />
        <details>
          <summary>{words.forTheMaker}</summary>
          <pre>{describeError(error)}</pre>
        </details>
      </Card>
    </main>
  );
}
