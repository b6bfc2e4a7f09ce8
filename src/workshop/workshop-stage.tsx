import type { ComponentChildren, VNode } from 'preact';
import { useCommand, useLatest, useWhile } from '../arcade/hooks.ts';
import { Playfield, TouchControls, usePlayfieldSize } from '../arcade/play/playfield.tsx';
import { useShell } from '../arcade/shell.ts';
import { Button, IconButton } from '../arcade/widgets/buttons.tsx';
import { Slider } from '../arcade/widgets/fields.tsx';
import { pauseIcon, playIcon } from '../arcade/widgets/icons.ts';
import { useWorkshopWords } from './words.ts';
import type { WorkshopSession } from './workshop-session.ts';

/** The panels are brought up to date this often. */
const REFRESH_TICKS = 12;

interface WorkshopStageProps {
  readonly session: WorkshopSession;
  /** Call when the panels should render again. */
  onChange(): void;
  /** The panels beside it. */
  readonly children: ComponentChildren;
}

/** A workshop session's playfield, with its timeline and its buttons. */
export function WorkshopStage({ session, onChange, children }: WorkshopStageProps): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const { game, errorMessage } = session;
  const { run, modeView, isPaused, costs } = game.loop;
  const { width, height } = usePlayfieldSize(modeView);
  const latest = useLatest({ shownTick: run.now, onChange });
  const isYours = session.driver === 'you' && !isPaused && !run.over;
  const act = (action: () => void) => (): void => {
    action();
    onChange();
  };
  const togglePause = (): void => (isPaused ? game.resume() : game.pause());

  useCommand('back', () => game.pause());
  useCommand('start', togglePause);
  useWhile(() => {
    const refresh = (): void => {
      session.checkState();
      latest.current.onChange();
    };
    game.on('frame', ({ now }) => Math.abs(now - latest.current.shownTick) >= REFRESH_TICKS && refresh());
    game.on('end', refresh);
    for (const name of ['pause', 'resume', 'error'] as const) game.on(name, () => latest.current.onChange());
  }, []);
  useWhile(
    (signal) => {
      shell.isPlaying = isYours;
      signal.addEventListener('abort', () => Object.assign(shell, { isPlaying: false }));
    },
    [isYours],
  );

  return (
    <div class="bench">
      <div class="table">
        <div data-touch-area class="preview" style={{ '--aspect': width / height }}>
          <div class="playfield-box">
            <Playfield game={game} />
          </div>
          {isYours && shell.device === 'touch' && <TouchControls game={game} />}
        </div>
        {errorMessage && <pre role="alert">{errorMessage}</pre>}
        <Slider
          label={shell.words.timeline}
          value={run.now}
          max={run.inputLog.length}
          stride={REFRESH_TICKS}
          shown={`${run.now} / ${run.inputLog.length}`}
          onChange={(tick) => act(() => session.seek(tick))()}
        />
        <div class="row">
          <IconButton
            icon={isPaused ? playIcon : pauseIcon}
            label={isPaused ? shell.words.play : shell.words.pause}
            onPress={togglePause}
          />
          <Button onPress={act(() => session.step())}>{words.step}</Button>
          <Button onPress={act(() => session.takeOver('you'))}>{words.takeOver}</Button>
          <Button onPress={act(() => session.restart())}>{shell.words.restart}</Button>
          <span class="note costs">
            {words.tick} {costs.tick.toFixed(2)} ms · {words.draw} {costs.draw.toFixed(2)} ms
          </span>
        </div>
      </div>
      <div class="sidebar">{children}</div>
    </div>
  );
}
