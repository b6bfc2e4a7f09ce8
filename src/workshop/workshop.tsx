import './workshop.css';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { WithRenderer } from '../arcade/play/playfield.tsx';
import { HOME, hashOf } from '../arcade/routes.ts';
import { useShell } from '../arcade/shell.ts';
import { Link } from '../arcade/widgets/link.tsx';
import { accentStyle } from '../arcade/widgets/sprite.tsx';
import type { Renderer } from '../browser/renderer/renderer.ts';
import { BalanceBench } from './benches/balance-bench.tsx';
import { BulletBench } from './benches/bullet-bench.tsx';
import { MotionBench } from './benches/motion-bench.tsx';
import { NetworkBench } from './benches/network-bench.tsx';
import { TerrainBench } from './benches/terrain-bench.tsx';
import { GameBench } from './game-bench.tsx';
import { useWorkshopWords } from './words.ts';

const TABS = ['game', 'balance', 'network', 'terrain', 'motion', 'bullets'] as const;

function Benches({ view, renderer, query }: { view: View; renderer: Renderer; query: URLSearchParams }): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const { id } = view.game;
  const tab = TABS.find((name) => name === query.get('bench')) ?? 'game';
  return (
    <main class="workshop" style={accentStyle(view.colour)}>
      <header class="row">
        <Link class="button small" to={HOME}>
          ← {shell.words.home}
        </Link>
        <h1>
          {shell.words.workshop}: {shell.title(id)}
        </h1>
        <nav class="row">
          {TABS.map((bench) => (
            <Link
              key={bench}
              class={bench === tab ? 'button lit' : 'button'}
              to={hashOf('workshop', id, bench === 'game' ? {} : { bench })}
            >
              {words.tabs[bench]}
            </Link>
          ))}
        </nav>
      </header>
      {tab === 'game' && <GameBench view={view} renderer={renderer} query={query} />}
      {tab === 'balance' && <BalanceBench view={view} query={query} />}
      {tab === 'network' && <NetworkBench view={view} query={query} />}
      {tab === 'terrain' && <TerrainBench game={view.game} terrain={view.workshop?.terrain} />}
      {tab === 'motion' && <MotionBench game={view.game} motion={view.workshop?.motion} />}
      {tab === 'bullets' && <BulletBench game={view.game} renderer={renderer} />}
    </main>
  );
}

/** Tunes, rewinds and inspects a game. `openArcade` shows it at `#/workshop/<game>`, and it works nowhere else. */
export function Workshop({ view, query }: { view: View; query: URLSearchParams }): VNode {
  return <WithRenderer>{(renderer) => <Benches view={view} renderer={renderer} query={query} />}</WithRenderer>;
}
