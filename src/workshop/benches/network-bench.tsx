import { clamp } from 'oraksil';
import type { View } from 'oraksil/browser';
import { MatchFeed } from 'oraksil/net';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useRerender, useWhile } from '../../arcade/hooks.ts';
import { mountInArcade, WithRenderer } from '../../arcade/play/playfield.tsx';
import { useShell } from '../../arcade/shell.ts';
import { MatchBanner } from '../../arcade/together/match-banner.tsx';
import { useTogetherWords } from '../../arcade/together/words.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Slider } from '../../arcade/widgets/fields.tsx';
import { Panel } from '../../arcade/widgets/page.tsx';
import { everyFrame } from '../../browser/clock.ts';
import type { Renderer } from '../../browser/renderer/renderer.ts';
import { LONGEST_FRAME_MS } from '../../core/clock.ts';
import { describeError } from '../../core/errors.ts';
import { firstSharedMode, isRaceMode } from '../../net/setup.ts';
import { PauseButton, Preview } from '../preview.tsx';
import { useWorkshopWords } from '../words.ts';
import { ChoosesMode, type ModeBenchProps } from './chooses-mode.tsx';
import { type Lag, LaggyRoom } from './laggy-room.ts';

const REFRESH_FRAMES = 12;

interface LaggyPlayProps {
  readonly view: View;
  readonly renderer: Renderer;
  readonly room: LaggyRoom;
  onRestart(): void;
}

function LaggyPlay({ view, renderer, room, onRestart }: LaggyPlayProps): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const rerender = useRerender();
  const { match, client } = room;
  const [game] = useState(() =>
    mountInArcade(shell, renderer, view, match.playOf(0).run, { inputs: new MatchFeed(match) }),
  );
  const [error, setError] = useState<string>();
  const end = client.room?.match?.end;
  useWhile((signal) => {
    let [last, frames] = [Number.POSITIVE_INFINITY, 0];
    const stop = everyFrame((time) => {
      if (!game.isPaused) room.advance(clamp(time - last, 0, LONGEST_FRAME_MS));
      if (++frames % REFRESH_FRAMES === 0) rerender();
      last = time;
    });
    signal.addEventListener('abort', stop);
    game.on('error', (thrown) => setError(describeError(thrown)));
  }, []);
  return (
    <>
      <Preview game={game} isPlaying={!game.isPaused && !game.hasEnded}>
        <MatchBanner match={match} isConnected />
      </Preview>
      {(error || end?.reason === 'desync') && (
        <pre role="alert">{end?.reason === 'desync' ? words.desyncAt(end.tick) : error}</pre>
      )}
      <div class="row">
        <PauseButton game={game} />
        <Button onPress={onRestart}>{shell.words.restart}</Button>
        <span class="note costs">{words.rollbacks(match.counts.rollbacks, match.counts.longestRollback)}</span>
      </div>
    </>
  );
}

function Network({ view, runOptions, choices }: ModeBenchProps): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const [lag, setLag] = useState<Lag>({ latencyMs: 100, jitterMs: 20 });
  const { bot } = useTogetherWords();
  const [restarts, setRestarts] = useState(0);
  const room = useMemo(() => {
    try {
      return new LaggyRoom(view, runOptions, lag, bot);
    } catch (error) {
      return describeError(error);
    }
  }, [view, restarts]);
  useWhile(() => typeof room !== 'string' && room.setLag(lag), [lag]);
  const slider = (name: keyof Lag, max: number): VNode => (
    <Slider
      label={words[name]}
      value={lag[name]}
      shown={`${lag[name]} ms`}
      max={max}
      step={10}
      onChange={(ms) => setLag({ ...lag, [name]: ms })}
    />
  );
  return (
    <div class="bench">
      <div class="table">
        {typeof room === 'string' ? (
          <pre role="alert">{room}</pre>
        ) : (
          <WithRenderer>
            {(renderer) => (
              <LaggyPlay
                key={`${shell.edits} ${restarts}`}
                view={view}
                renderer={renderer}
                room={room}
                onRestart={() => setRestarts(restarts + 1)}
              />
            )}
          </WithRenderer>
        )}
      </div>
      <div class="sidebar">
        <Panel title={words.tabs.network}>
          {choices}
          {slider('latencyMs', 400)}
          {slider('jitterMs', 200)}
          <p class="note">
            {isRaceMode(view.game, runOptions.mode ?? view.game.defaultMode) ? words.raceNote : words.networkNote}
          </p>
        </Panel>
      </div>
    </div>
  );
}

/** Play with bots over a simulated network, to feel what lag does to the game. */
export function NetworkBench({ view, query }: { view: View; query: URLSearchParams }): VNode {
  const shared = firstSharedMode(view.game);
  const asked = shared && !query.has('mode') ? new URLSearchParams({ mode: shared }) : query;
  return <ChoosesMode view={view} query={asked} bench="network" Bench={Network} />;
}
