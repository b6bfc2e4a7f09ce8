import { Run } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { type GameSave, savesOf } from '../storage/game-saves.ts';
import { Button } from '../widgets/buttons.tsx';
import { Link } from '../widgets/link.tsx';
import { Panel } from '../widgets/page.tsx';
import { TagList } from '../widgets/tags.tsx';
import { momentText } from '../words/dates.ts';
import { scoreText } from '../words/phrases.ts';

/** The score that a save starts with, which tells it from the others. `undefined` if it does not fit this version. */
function scoreOf({ game }: View, { mode, save }: GameSave): number | undefined {
  try {
    return new Run(game, { mode, save }).status.score;
  } catch {
    return undefined;
  }
}

function SaveRow({ view, entry }: { view: View; entry: GameSave }): VNode {
  const shell = useShell();
  const { words, saves, language } = shell;
  const [isAsking, setAsking] = useState(false);
  const score = useMemo(() => scoreOf(view, entry), [view, entry.id]);
  return (
    <li>
      <p class="save">
        {score !== undefined && <b class="figure">{scoreText(score)}</b>}
        <TagList tags={[shell.label(view, entry.mode), ...(score === undefined ? [words.otherVersion] : [])]} />
        <span class="note">{momentText(entry.at, language)}</span>
      </p>
      <div class="row">
        {score !== undefined && (
          <Link
            class="button small lit"
            to={hashOf('play', entry.game, { mode: entry.mode })}
            intent={{ continueFrom: entry }}
          >
            {words.continueSave}
          </Link>
        )}
        <Button onPress={() => setAsking(!isAsking)}>{isAsking ? words.keepSave : words.eraseSave}</Button>
      </div>
      {isAsking && (
        <div class="row">
          <Button onPress={() => saves.replaceGameSave(entry.id, undefined)}>{words.eraseForGood}</Button>
        </div>
      )}
    </li>
  );
}

export function SaveList({ view }: { view: View }): VNode | null {
  const { words, saves } = useShell();
  const entries = savesOf(saves.gameSaves, view.game.id);
  if (entries.length === 0) return null;
  return (
    <Panel title={words.savedGames}>
      <ol class="runs">
        {entries.map((entry) => (
          <SaveRow key={entry.id} view={view} entry={entry} />
        ))}
      </ol>
    </Panel>
  );
}
