import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useCommand, useWhile } from '../arcade/hooks.ts';
import { Playfield, usePictureSize } from '../arcade/play/playfield.tsx';
import { TouchControls } from '../arcade/play/touch-controls.tsx';
import { useDevices } from '../arcade/play/use-devices.ts';
import { useShell } from '../arcade/shell.ts';
import { Button, IconButton } from '../arcade/widgets/buttons.tsx';
import { Slider } from '../arcade/widgets/fields.tsx';
import { pauseIcon, playIcon } from '../arcade/widgets/icons.ts';
import type { Rig } from './rig.ts';
import { useWorkshopWords } from './words.ts';

/** The panels are brought up to date this often. */
const REFRESH_TICKS = 12;

interface RigStageProps {
  readonly rig: Rig;
  /** Call when the panels should render again. */
  onChange(): void;
  /** The panels beside it. */
  readonly children: ComponentChildren;
}

/** A rig's playfield, with its timeline and its buttons. */
export function RigStage({ rig, onChange, children }: RigStageProps): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const area = useRef<HTMLDivElement>(null);
  const playfield = useRef<HTMLDivElement>(null);
  const { machine, fault } = rig;
  const { decks, bindings } = rig.wiring;
  const { run, view, isPaused } = machine;
  const { width, height } = usePictureSize(view);
  const { now: shownTick, over: wasOver } = run;
  const isYours = rig.driver === 'you' && !isPaused && !wasOver;
  const act = (action: () => void) => (): void => {
    action();
    onChange();
  };
  const setPaused = (to: boolean): (() => void) => act(() => Object.assign(machine, { isPaused: to }));
  const afterTicks = (): void => {
    if (Math.abs(machine.run.now - shownTick) < REFRESH_TICKS && machine.run.over === wasOver) return;
    rig.examine();
    onChange();
  };
  const onError = (error: unknown): void => {
    if (String(error) !== fault) act(() => rig.fail(error))();
  };

  useDevices(isYours, { view, decks, bindings, area, playfield, onInterrupted: setPaused(true) });
  useCommand('back', setPaused(true));
  useCommand('start', setPaused(!isPaused));
  useWhile(
    (signal) => {
      shell.isPlaying = isYours;
      for (const deck of decks) deck.releaseAll();
      signal.addEventListener('abort', () => Object.assign(shell, { isPlaying: false }));
    },
    [isYours],
  );

  return (
    <div class="bench">
      <div class="table">
        <div ref={area} class="lamp" style={{ '--aspect': width / height }}>
          <div class="glass">
            <Playfield
              machine={machine}
              element={playfield}
              beforeTicks={() => rig.seat()}
              afterTicks={afterTicks}
              onError={onError}
            />
          </div>
          {isYours && shell.device === 'touch' && <TouchControls view={view} bindings={bindings} />}
        </div>
        {fault && <pre role="alert">{fault}</pre>}
        <Slider
          label={shell.words.timeline}
          value={run.now}
          max={run.tape.length}
          stride={REFRESH_TICKS}
          shown={`${run.now} / ${run.tape.length}`}
          onChange={(tick) => act(() => rig.seek(tick))()}
        />
        <div class="row">
          <IconButton
            icon={isPaused ? playIcon : pauseIcon}
            label={isPaused ? shell.words.play : shell.words.pause}
            onPress={setPaused(!isPaused)}
          />
          <Button onPress={act(() => rig.step())}>{words.step}</Button>
          <Button onPress={act(() => rig.takeOver('you'))}>{words.takeOver}</Button>
          <Button onPress={act(() => rig.restart())}>{shell.words.restart}</Button>
          <span class="note costs">
            {words.tick} {machine.costs.tick.toFixed(2)} ms · {words.draw} {machine.costs.draw.toFixed(2)} ms
          </span>
        </div>
      </div>
      <div class="shelves">{children}</div>
    </div>
  );
}
