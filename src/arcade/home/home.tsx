import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useWhile } from '../hooks.ts';
import { hashOf } from '../routes.ts';
import { useReplayOpener } from '../screens/replay-opener.ts';
import { useShell } from '../shell.ts';
import { Button, FullScreenButton } from '../widgets/buttons.tsx';
import { focusFirst } from '../widgets/card.tsx';
import { FileButton } from '../widgets/fields.tsx';
import { Link } from '../widgets/link.tsx';
import { messageOf, WORDS } from '../words/phrases.ts';
import { Cabinet } from './cabinet.tsx';

/** Takes a challenge, pasted or as a file. */
function ChallengeForm(): VNode {
  const { words, server } = useShell();
  const [pasted, setPasted] = useState('');
  const { open, openFile, errorMessage } = useReplayOpener();
  const message = useRef<HTMLParagraphElement>(null);
  useWhile(() => message.current?.scrollIntoView(), [errorMessage]);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    open(pasted);
  };
  return (
    <form class="challenge-form" onSubmit={onSubmit}>
      <input
        type="text"
        aria-label={words.pasteHere}
        placeholder={words.pasteHere}
        value={pasted}
        onInput={(event) => setPasted(event.currentTarget.value)}
      />
      <button type="submit" class="button small">
        {words.open}
      </button>
      <FileButton onFile={openFile}>{words.openFile}</FileButton>
      {server !== undefined && (
        <Link class="button small" to={hashOf('room')}>
          {words.joinRoom}
        </Link>
      )}
      {errorMessage && (
        <p class="warning" role="alert" ref={message}>
          {errorMessage}
        </p>
      )}
    </form>
  );
}

function WaysIn({ onPlay }: { onPlay(): void }): VNode {
  const { play, learn, make } = useShell().words.waysIn;
  const label = ([name, note]: readonly string[]): VNode => (
    <>
      {name} <span class="note">{note}</span>
    </>
  );
  return (
    <div class="ways-in">
      <button type="button" class="button lit" onClick={onPlay}>
        {label(play)}
      </button>
      <Link class="button" to={hashOf('learn')}>
        {label(learn)}
      </Link>
      <Link class="button" to={hashOf('code')}>
        {label(make)}
      </Link>
    </div>
  );
}

export function Home(): VNode {
  const shell = useShell();
  const { words, language, games, options } = shell;
  const element = useRef<HTMLElement>(null);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const other = language === 'ko' ? 'en' : 'ko';
  const sign = options.sign ?? { en: shell.title(games[0]?.id ?? '', 'en'), ko: shell.title(games[0]?.id ?? '', 'ko') };

  useWhile(() => focusFirst(element.current), []);
  useWhile(
    (signal) => {
      const screenOf = (id: string): Element | null =>
        element.current?.querySelector(`.monitor[data-game="${id}"]`) ?? null;
      const onError = (error: unknown): void => void (signal.aborted || setFailure({ error }));
      setFailure(undefined);
      import('./attract.ts')
        .then(({ playDemos }) => playDemos(shell, { screenOf, onError }, signal))
        .then(() => import('../screens/inner-screen.tsx'))
        .catch(onError);
    },
    [language, shell.edits],
  );

  return (
    <main ref={element} class="backdrop home">
      <header>
        <h1 class="neon">
          <span lang="ko">{sign.ko}</span> {sign.en !== sign.ko && <span lang="en">{sign.en}</span>}
        </h1>
        {options.playground ? (
          <WaysIn onPlay={() => focusFirst(element.current)} />
        ) : (
          <p>{games.length > 1 ? words.pickACabinet : games[0]?.text?.[language].tagline}</p>
        )}
        <nav class="row">
          <Button onPress={() => shell.chooseLanguage(other)}>
            <span lang={other}>{WORDS[other].languageName}</span>
          </Button>
          <FullScreenButton isIcon />
          <Link class="button small" to={hashOf('settings')}>
            {words.settings}
          </Link>
        </nav>
      </header>
      <ul class="cabinets">
        {games.map(({ id }, index) => (
          <Cabinet key={id} id={id} isFirst={index === 0} />
        ))}
      </ul>
      <footer class="floor">
        {failure && <p role="alert">{messageOf(failure.error, words)}</p>}
        <ChallengeForm />
      </footer>
    </main>
  );
}
