import { type Replay, type Run, TICKS_PER_SECOND } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Renderer } from '../../browser/renderer/renderer.ts';
import { useCommand, useLatest, useRerender, useWhile } from '../hooks.ts';
import { CabinetFrame } from '../play/cabinet-frame.tsx';
import { CrashCard } from '../play/cards.tsx';
import { mountInArcade, Playfield } from '../play/playfield.tsx';
import { useShell } from '../shell.ts';
import { Button, IconButton } from '../widgets/buttons.tsx';
import { Slider } from '../widgets/fields.tsx';
import { homeIcon, pauseIcon, playIcon } from '../widgets/icons.ts';
import { Tags } from '../widgets/tags.tsx';
import { scoreText, timeText } from '../words/phrases.ts';

const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];
/** The timeline is brought up to date this often. */
const REFRESH_TICKS = 10;

interface ViewerProps {
  readonly view: View;
  readonly renderer: Renderer;
  readonly replay: Replay;
  /** The run that verified the replay, whose snapshots make seeking quick. */
  readonly run: Run;
  onBack(): void;
}

/** Plays a verified run back, with pause, speed and a timeline. */
export function Viewer({ view, renderer, replay, run, onBack }: ViewerProps): VNode {
  const shell = useShell();
  const { words } = shell;
  const rerender = useRerender();
  const transport = useRef<HTMLDivElement>(null);
  const [crash, setCrash] = useState<{ error: unknown }>();
  const [speed, setSpeed] = useState(1);
  const [game] = useState(() => {
    run.seek(0);
    return mountInArcade(shell, renderer, view, run, { inputs: replay });
  });
  const shownTick = useLatest(run.now);
  const isStopped = game.isPaused || game.hasEnded;

  const togglePause = (): void => {
    if (game.hasEnded) game.seek(0);
    if (isStopped) game.resume();
    else game.pause();
    rerender();
  };
  const changeSpeed = (): void => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1);
  const scrub = (tick: number): void => {
    game.seek(tick);
    rerender();
  };
  useCommand('back', onBack);
  useCommand('start', togglePause);
  useWhile(() => game.configure({ speed }), [speed]);
  useWhile(() => {
    transport.current?.querySelector('button')?.focus();
    game.on('frame', () => run.now - shownTick.current >= REFRESH_TICKS && rerender());
    game.on('end', () => rerender());
    game.on('error', (error) => setCrash({ error }));
  }, []);

  const controls = (
    <div ref={transport} class="transport">
      <IconButton
        icon={isStopped ? playIcon : pauseIcon}
        label={isStopped ? words.play : words.pause}
        onPress={togglePause}
      />
      <Slider
        label={words.timeline}
        value={run.now}
        max={run.inputLog.length}
        stride={2 * TICKS_PER_SECOND}
        shown={`${timeText(run.now)} / ${timeText(run.inputLog.length)}`}
        onChange={scrub}
      />
      <Button onPress={changeSpeed}>
        {words.speed} ×{speed}
      </Button>
    </div>
  );
  const facts = (
    <>
      <Tags view={view} run={replay} />
      <p>
        <bdi>{replay.by || words.score}</bdi> <b class="figure">{scoreText(replay.result.score)}</b>
      </p>
    </>
  );
  return (
    <CabinetFrame
      view={game.loop.modeView}
      facts={facts}
      controls={controls}
      buttons={<IconButton icon={homeIcon} label={words.back} onPress={onBack} />}
      card={crash && <CrashCard run={run} error={crash.error} />}
    >
      <Playfield game={game} />
    </CabinetFrame>
  );
}
