import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useShell } from '../shell.ts';
import { Emblem } from '../widgets/emblem.tsx';
import { Panel } from '../widgets/page.tsx';
import { MissionRow } from './mission-list.tsx';
import { bestCount, chooseLook, chosenLook, isDone, isLookOpen, missionsOnOffer } from './records.ts';

/** Each look is shown by the first sprite that it changes. */
function LookChooser({ view }: { view: View }): VNode | null {
  const shell = useShell();
  const words = shell.words.missions;
  const looks = Object.entries(view.looks ?? {});
  const [emblem] = Object.keys(looks[0]?.[1] ?? {});
  if (emblem === undefined) return null;
  return (
    <fieldset class="choices looks">
      <legend>{words.look}</legend>
      {[[undefined, {}] as const, ...looks].map(([look, art]) => {
        const isOpen = look === undefined || isLookOpen(shell, view, look);
        const number = (view.missions ?? []).findIndex(({ unlocks }) => unlocks === look) + 1;
        return (
          <button
            key={look}
            type="button"
            class="button small"
            aria-pressed={look === chosenLook(shell, view)}
            disabled={!isOpen}
            onClick={() => chooseLook(shell, view, look)}
          >
            <Emblem view={{ art: { ...view.art, ...art } as View['art'], emblem: Object.keys(art)[0] ?? emblem }} />
            {look === undefined ? words.usualLook : isOpen ? shell.label(view, look) : words.unlockedBy(number)}
          </button>
        );
      })}
    </fieldset>
  );
}

/** A mode's missions, done, on offer and still to come, and the looks that they unlock. */
export function MissionsPanel({ view }: { view: View }): VNode | null {
  const shell = useShell();
  const words = shell.words.missions;
  const { missions = [] } = view;
  if (missions.length === 0 && !view.looks) return null;
  const onOffer = missionsOnOffer(shell, view);
  const done = missions.filter((mission) => isDone(shell, view, mission));
  return (
    <Panel title={missions.length > 0 ? `${words.title} ${done.length}/${missions.length}` : words.look}>
      {onOffer.length > 0 && <p class="note">{words.howTheyWork}</p>}
      <ol class="missions">
        {missions.map((mission) => (
          <MissionRow
            key={mission.id}
            mission={mission}
            count={bestCount(shell, view, mission)}
            isLater={!onOffer.includes(mission)}
          />
        ))}
      </ol>
      <LookChooser view={view} />
    </Panel>
  );
}
