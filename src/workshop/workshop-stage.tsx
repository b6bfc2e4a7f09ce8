import type { ComponentChildren, VNode } from 'preact';
import { useCommand, useLatest, useWhile } from '../arcade/hooks.ts';
import { useShell } from '../arcade/shell.ts';
import { Button } from '../arcade/widgets/buttons.tsx';
import { Slider } from '../arcade/widgets/fields.tsx';
import { PauseButton, Preview, togglePause } from './preview.tsx';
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
  const { run, isPaused, costs } = game.loop;
  const latest = useLatest({ shownTick: run.now, onChange });
  const isUserPlaying = session.driver === 'you' && !isPaused && !run.over;
  const act = (action: () => void) => (): void => {
    action();
    onChange();
  };

  useCommand('start', () => togglePause(game));
  useWhile(() => {
    const refresh = (): void => {
      session.checkState();
      latest.current.onChange();
    };
    game.on('frame', ({ now }) => Math.abs(now - latest.current.shownTick) >= REFRESH_TICKS && refresh());
    game.on('end', refresh);
    for (const name of ['pause', 'resume', 'error'] as const) game.on(name, () => latest.current.onChange());
  }, []);

  return (
    <div class="bench">
      <div class="table">
        <Preview game={game} isPlaying={isUserPlaying} />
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
          <PauseButton game={game} />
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
