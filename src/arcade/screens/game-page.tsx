import type { Conditions } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  BOARD_LENGTH,
  boardOf,
  type Entrant,
  medalCount,
  medalsOf,
  RECENT_LENGTH,
  recentOf,
} from '../keeping/boards.ts';
import type { KeptRun } from '../keeping/kept-run.ts';
import { dailySeed } from '../keeping/seeds.ts';
import { hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { medalArt, noMedalArt } from '../widgets/icons.ts';
import { Link } from '../widgets/link.tsx';
import { Page, Panel } from '../widgets/page.tsx';
import { RunChoices } from '../widgets/run-choices.tsx';
import { Emblem, Sprite } from '../widgets/sprite.tsx';
import { Tags } from '../widgets/tags.tsx';
import { scoreText, timeText } from '../words/phrases.ts';

function RunList({
  view,
  runs,
  isRanked = false,
}: {
  view: View;
  runs: readonly KeptRun[];
  isRanked?: boolean;
}): VNode {
  const { words, language } = useShell();
  if (runs.length === 0) return <p class="note">{words.noRuns}</p>;
  return (
    <ol class="runs">
      {runs.map(({ id, at, open, claim }, index) => (
        <li key={id}>
          <Link to={hashOf('run', id)}>
            {isRanked && <span class="place">{index + 1}.</span>}
            <b class="figure">{scoreText(claim.result.score)}</b>
            {(!isRanked || claim.speed) && <Tags view={view} conditions={claim.conditions} speed={claim.speed} />}
            <span class="note">
              {open && `${words.outcomes.playing} · `}
              {timeText(claim.result.ticks)} ·{' '}
              {new Date(at).toLocaleDateString(language, { month: 'short', day: 'numeric' })}
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

function MedalTable({ view, entrant, best }: { view: View; entrant: Entrant; best: number | undefined }): VNode {
  const { words } = useShell();
  const earned = medalCount(view.game, entrant, best);
  return (
    <ul class="medal-table">
      {medalsOf(view.game, entrant).map((score, index) => (
        <li key={score} data-earned={index < earned || undefined}>
          <Sprite art={(index < earned && medalArt[index]) || noMedalArt} />
          <span class="note">
            {index < earned && '★ '}
            {words.medals[index]}
          </span>
          {scoreText(score)}
        </li>
      ))}
    </ul>
  );
}

/** A game's modes and choices, its daily course, medals, top ten and recent runs. */
export function GamePage({ view }: { view: View }): VNode {
  const shell = useShell();
  const { words, vault, language } = shell;
  const { game } = view;
  const [{ mode, options }, choose] = useState<Pick<Conditions, 'mode' | 'options'>>({
    mode: game.defaultMode,
    options: {},
  });
  const conditions = { mode, options, tuning: {} };
  const board = boardOf(game, vault.runs, { conditions });
  const slowed = boardOf(game, vault.runs, { conditions, speed: 0 });
  const [best] = board;
  const seed = dailySeed(game.id);
  const dailyBest = board.find(({ claim }) => claim.conditions.seed === seed);
  return (
    <Page title={shell.title(game.id)} colour={view.colour}>
      <Panel title={words.play}>
        <div class="pitch">
          <Emblem view={view} />
          <p>{view.text?.[language].tagline}</p>
        </div>
        <RunChoices
          view={view}
          mode={mode}
          options={options}
          onChoose={(name, picked) => choose({ mode: name, options: picked })}
        />
        <Link class="button primary" to={hashOf('play', game.id, { mode, ...options })} intent="start" first>
          {words.play}
        </Link>
        <div class="row">
          <Link class="button small" to={hashOf('play', game.id, { mode, ...options, seed })} intent="start">
            {words.daily}
          </Link>
          {best && (
            <Link class="button small" to={hashOf('run', best.id)} intent="race">
              {words.raceBest}
            </Link>
          )}
          {shell.options.workshop && (
            <Link class="button small" to={hashOf('workshop', game.id, { mode, ...options })}>
              {words.workshop}
            </Link>
          )}
        </div>
        {dailyBest && <p class="note">{words.dailyBest(scoreText(dailyBest.claim.result.score))}</p>}
        <MedalTable view={view} entrant={{ conditions }} best={best?.claim.result.score} />
      </Panel>
      <Panel title={words.topTen}>
        <RunList view={view} runs={board.slice(0, BOARD_LENGTH)} isRanked />
      </Panel>
      {slowed.length > 0 && (
        <Panel title={words.slowedTopTen}>
          <RunList view={view} runs={slowed.slice(0, BOARD_LENGTH)} isRanked />
        </Panel>
      )}
      <Panel title={words.recent}>
        <RunList view={view} runs={recentOf(game.id, vault.runs).slice(0, RECENT_LENGTH)} />
      </Panel>
    </Page>
  );
}
