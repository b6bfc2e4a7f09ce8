import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Choices, Slider } from '../../arcade/widgets/fields.tsx';
import { StateTree } from '../../workshop/state-tree.tsx';
import { useWorkshopWords } from '../../workshop/words.ts';
import type { LogLine } from '../sandbox/log.ts';
import type { GameStatus } from '../sandbox/messages.ts';
import { usePlaygroundWords } from '../words/index.ts';
import type { Runner } from './runner.ts';
import type { Bench } from './use-bench.ts';

const TOOLS = ['keys', 'state', 'console'] as const;

const ARROWS: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓' };

/** A key's code or a direction, as the key is labelled. */
function keyName(code: string): string {
  const name = code.replace(/^(Key|Digit|Arrow)/, '');
  return Object.hasOwn(ARROWS, name.toLowerCase()) ? String(ARROWS[name.toLowerCase()]) : name;
}

function Console({ lines }: { lines: readonly LogLine[] }): VNode {
  const words = usePlaygroundWords();
  const list = useRef<HTMLOListElement>(null);
  useWhile(() => list.current?.parentElement?.scrollTo(0, list.current.offsetHeight), [lines]);
  if (lines.length === 0) return <p class="note">{words.emptyConsole}</p>;
  return (
    <ol class="console" ref={list}>
      {lines.map(({ tick, text }, index) => (
        <li key={index}>
          <span class="note">{tick}</span> {text}
        </li>
      ))}
    </ol>
  );
}

function Keys({ status, isLesson }: { status: GameStatus | undefined; isLesson: boolean }): VNode {
  const words = usePlaygroundWords().keys;
  const rows = [
    ...(status?.directions.length ? [[status.directions.map(keyName).join(' '), words.steer]] : []),
    ...(status?.keys ?? []).map(([action, codes]) => [codes.map(keyName).join(' / '), action]),
    ...(isLesson ? [['Ctrl+Enter', words.check]] : []),
    [isLesson ? 'Ctrl+Shift+Enter' : 'Ctrl+Enter', words.play],
    ['Esc', words.leaveGame],
    ['Esc, Tab', words.leaveEditor],
    ['Ctrl+Space', words.complete],
    ['F1', words.docs],
    ['F2', words.paint],
  ];
  return (
    <dl class="keys">
      {rows.map(([keys, meaning]) => (
        <div key={`${keys} ${meaning}`}>
          <dt>{keys}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function Transport({ runner, status }: { runner: Runner; status: GameStatus | undefined }): VNode {
  const { words } = useShell();
  const { now = 0, length = 0, phase, modes = [], mode = '' } = status ?? {};
  const isMoving = phase === 'playing' || phase === 'demo';
  return (
    <fieldset class="transport-bar" disabled={!status}>
      <div class="row">
        <button
          type="button"
          class="button small toggle"
          // Taking the focus would pause the game, and the click would then start it again.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => (isMoving ? runner.send({ type: 'pause' }) : runner.play())}
        >
          {isMoving ? words.pause : words.play}
        </button>
        <Button onPress={() => runner.send({ type: 'step' })}>{useWorkshopWords().step}</Button>
        <Button onPress={() => runner.play({ type: 'restart' })}>{words.restart}</Button>
      </div>
      <Slider
        label={words.timeline}
        value={now}
        max={length}
        shown={`${now} / ${length}`}
        onChange={(tick) => runner.send({ type: 'seek', tick })}
      />
      {modes.length > 1 && (
        <Choices
          label={usePlaygroundWords().mode}
          choices={modes}
          chosen={mode}
          text={String}
          onChoose={(chosen) => runner.play({ type: 'restart', mode: chosen })}
        />
      )}
    </fieldset>
  );
}

/** The running game, with its timeline, hitboxes, state and console. */
export function GamePane({ bench: { runner }, isLesson = false }: { bench: Bench; isLesson?: boolean }): VNode {
  const shell = useShell();
  const words = usePlaygroundWords();
  const { status, hold, log } = runner;
  const { language, reducedMotion, music, effects } = shell.settings;
  const box = useRef<HTMLDivElement>(null);
  const [showsHitboxes, setShowsHitboxes] = useState(false);
  const [tool, setTool] = useState<(typeof TOOLS)[number]>('keys');
  const showsState = tool === 'state';
  runner.element.title = words.game;
  useWhile(() => box.current?.append(runner.element), []);
  useWhile(
    () =>
      runner.configure({
        language,
        reducedMotion,
        showsHitboxes,
        showsState,
        volumes: { music: music / 100, effects: effects / 100 },
      }),
    [language, reducedMotion, showsHitboxes, showsState, music, effects],
  );
  // While the game is played, a gamepad is the game's, and must not press the page's buttons.
  useWhile(
    (signal) => {
      shell.isPlaying = status?.phase === 'playing';
      signal.addEventListener('abort', () => Object.assign(shell, { isPlaying: false }));
    },
    [status?.phase],
  );
  const hasLog = log.length > 0;
  useWhile(() => void (hasLog && tool === 'keys' && setTool('console')), [hasLog]);

  return (
    <section
      class="game-pane"
      aria-label={words.game}
      data-phase={status?.phase}
      data-wide={(status && status.aspect > 1.15) || undefined}
      style={{ '--aspect': Math.min(Math.max(status?.aspect || 0.75, 0.5), 2) }}
    >
      <div class="screen">
        <div ref={box} />
        {hold && (
          <div class="hold" role="alert">
            <p>{words.holds[hold]}</p>
            <Button onPress={() => runner.release()}>{words.run}</Button>
          </div>
        )}
        {!hold && !status && <p class="hold note">{runner.problem ? words.nothingToShow : shell.words.loading}</p>}
      </div>
      <p class="phase">{status && words.phases[status.phase](status.score ?? 0)}</p>
      <Transport runner={runner} status={status} />
      <div class="tool-bar">
        {TOOLS.map((name) => (
          <button key={name} type="button" aria-pressed={name === tool} onClick={() => setTool(name)}>
            {words.tools[name]}
          </button>
        ))}
        <label>
          <input
            type="checkbox"
            checked={showsHitboxes}
            onChange={(event) => setShowsHitboxes(event.currentTarget.checked)}
          />
          {words.hitboxes}
        </label>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="tool" aria-label={words.tools[tool]} tabIndex={0}>
        {tool === 'keys' && <Keys status={status} isLesson={isLesson} />}
        {showsState && <StateTree value={Object(status?.state)} />}
        {tool === 'console' && <Console lines={log} />}
      </section>
    </section>
  );
}
