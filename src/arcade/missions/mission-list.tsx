import { type Mission, TICKS_PER_SECOND } from 'oraksil';
import type { VNode } from 'preact';
import { useShell } from '../shell.ts';
import { Button } from '../widgets/buttons.tsx';
import { chooseLook, chosenLook } from './records.ts';
import type { RunMissions } from './run-missions.ts';

const ANNOUNCED_TICKS = 4 * TICKS_PER_SECOND;

interface MissionRowProps {
  readonly mission: Mission;
  readonly count: number;
  readonly isLater?: boolean;
}

export function MissionRow({ mission, count, isLater }: MissionRowProps): VNode {
  const { words, language } = useShell();
  const needed = mission.times ?? 1;
  const state = count >= needed ? 'done' : isLater ? 'later' : 'open';
  return (
    <li data-state={state}>
      <span>{mission.text[language]}</span>
      <span class="figure">{state === 'open' ? `${count}/${needed}` : words.missions[state]}</span>
    </li>
  );
}

/** How far a run has come with its missions. Once it is over, that is the best that it reached. */
export function MissionList({ missions, isOver }: { missions: RunMissions; isOver?: boolean }): VNode | null {
  const { words } = useShell();
  if (missions.progress.length === 0) return null;
  return (
    <ul class="missions" aria-label={words.missions.title}>
      {missions.progress.map(({ mission, count, best }) => (
        <MissionRow key={mission.id} mission={mission} count={isOver ? best : count} />
      ))}
    </ul>
  );
}

/** Offers the looks that a run has unlocked. */
export function NewLooks({ missions: { view, progress } }: { missions: RunMissions }): VNode {
  const shell = useShell();
  const looks = progress.flatMap(({ mission, doneAt }) => (doneAt === undefined ? [] : (mission.unlocks ?? [])));
  return (
    <>
      {looks.map((look) => {
        const isChosen = chosenLook(shell, view) === look;
        return (
          <p key={look} class="row new-look">
            {shell.words.missions.newLook(shell.label(view, look))}
            <Button onPress={() => chooseLook(shell, view, isChosen ? undefined : look)}>
              {isChosen ? shell.words.missions.takeOff : shell.words.missions.putOn}
            </Button>
          </p>
        );
      })}
    </>
  );
}

/** The mission to announce at this tick, if any. Those that are completed close together take turns. */
export function justCompleted({ progress }: RunMissions, now: number): Mission | undefined {
  const done = progress.flatMap(({ mission, doneAt }) => (doneAt === undefined ? [] : [{ mission, doneAt }]));
  let until = 0;
  for (const { mission, doneAt } of done.sort((a, b) => a.doneAt - b.doneAt)) {
    until = Math.max(until, doneAt) + ANNOUNCED_TICKS;
    if (now < until) return mission;
  }
  return undefined;
}

export function MissionNotice({ mission }: { mission: Mission }): VNode {
  const { words, language } = useShell();
  return (
    <p class="mission-notice" role="status">
      {words.missions.completed(mission.text[language])}
    </p>
  );
}
