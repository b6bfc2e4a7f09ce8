import type { View } from 'oraksil/browser';
import type { RoomSetup } from 'oraksil/net';
import type { VNode } from 'preact';
import type { Binding } from '../../browser/devices/bindings.ts';
import { viewOfMode } from '../../browser/view/combine.ts';
import { useLatest, useWhile } from '../hooks.ts';
import { useShell } from '../shell.ts';
import { Button, PrimaryButton } from '../widgets/buttons.tsx';
import { Page, Panel } from '../widgets/page.tsx';
import { keyText } from '../words/input-names.ts';
import { type Controller, keySetsOf } from './controllers.ts';
import { seatName } from './names.ts';
import { SetupSummary } from './setup-summary.tsx';
import { useTogetherWords } from './words.ts';

function KeySet({ view, bindings }: { view: View; bindings: readonly Binding[] }): VNode {
  const shell = useShell();
  const capsOf = ({ keys }: Binding): VNode[] =>
    keys.slice(0, 1).map((key) => <kbd key={key}>{keyText(shell, key)}</kbd>);
  return (
    <span class="key-set">
      <span>{bindings.filter(({ direction }) => direction).map(capsOf)}</span>
      {bindings
        .filter(({ direction }) => !direction)
        .map((button) => (
          <span key={button.action}>
            {capsOf(button)} <span class="note">{shell.label(view, button.channel)}</span>
          </span>
        ))}
    </span>
  );
}

interface JoinPageProps {
  readonly view: View;
  readonly setup: RoomSetup;
  readonly seats: readonly Controller[];
  onChange(seats: readonly Controller[]): void;
  onStart(): void;
}

/** Players at one screen take their seats, each by pressing something on the device that they will use. */
export function JoinPage({ view, setup, seats, onChange, onStart }: JoinPageProps): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const modeView = viewOfMode(view, setup);
  const keySets = keySetsOf(shell, modeView, setup.mode);
  const most = Math.max(...setup.playerCounts);
  const missing = (setup.playerCounts.find((count) => count >= seats.length) ?? most) - seats.length;
  const hasPeople = seats.some(({ kind }) => kind !== 'bot');
  const isFree = ({ kind, index }: Controller): boolean =>
    !seats.some((seat) => seat.kind === kind && seat.index === index);
  /** A person may take a bot's seat. It says whether the press was used. */
  const join = (controller: Controller): boolean => {
    const seat = seats.length < most ? seats.length : seats.findLastIndex(({ kind }) => kind === 'bot');
    if (seat < 0 || !isFree(controller)) return false;
    onChange(seats.toSpliced(seat, 1, controller));
    return true;
  };
  const latest = useLatest({ join, keySets });

  useWhile((signal) => {
    const onKey = (event: KeyboardEvent): void => {
      const index = latest.current.keySets.findIndex((set) => set.some(({ keys }) => keys.includes(event.code)));
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      // A key that is held after joining must not go on to press Start.
      if (index < 0 || isShortcut || !(event.repeat || latest.current.join({ kind: 'keys', index }))) return;
      event.preventDefault();
      event.stopPropagation();
    };
    window.addEventListener('keydown', onKey, { signal, capture: true });
    shell.claimPadPress = (index): boolean => latest.current.join({ kind: 'pad', index });
    signal.addEventListener('abort', () => Object.assign(shell, { claimPadPress: undefined }));
  }, []);

  const deviceOf = ({ kind, index }: Controller): VNode | string =>
    ({
      keys: <KeySet view={view} bindings={keySets[index] ?? []} />,
      pad: words.gamepad(index + 1),
      touch: words.touch,
      bot: '',
    })[kind];
  const hasRoom = seats.length < most || seats.some(({ kind }) => kind === 'bot');
  const freeSets = hasRoom ? [...keySets.entries()].filter(([index]) => isFree({ kind: 'keys', index })) : [];
  const touch: Controller = { kind: 'touch', index: 0 };
  const canAddBot = seats.length < most && (setup.isRace ? modeView.bot : modeView.bot?.forPlayer);
  return (
    <Page title={shell.title(view.game.id)} colour={view.colour}>
      <Panel title={words.players}>
        <p>{words.howToJoin}</p>
        <ol class="seats" aria-live="polite">
          {Array.from({ length: most }, (_, seat) => {
            const controller = seats[seat];
            const name = seatName(shell, { name: '', isBot: controller?.kind === 'bot' }, seat);
            return (
              <li key={seat} data-empty={!controller || undefined}>
                <span class="name">{controller ? name : words.emptySeat}</span>
                {controller && deviceOf(controller)}
                {controller && (
                  <button
                    type="button"
                    class="button small"
                    aria-label={words.removeOne(name)}
                    onClick={() => onChange(seats.toSpliced(seat, 1))}
                  >
                    {words.remove}
                  </button>
                )}
              </li>
            );
          })}
        </ol>
        <div class="row">
          {shell.device === 'touch' && hasRoom && isFree(touch) && (
            <Button onPress={() => join(touch)}>{words.joinWithTouch}</Button>
          )}
          {canAddBot && <Button onPress={() => onChange([...seats, { kind: 'bot', index: 0 }])}>{words.addBot}</Button>}
        </div>
        {missing === 0 && hasPeople ? (
          <PrimaryButton takesFocus onPress={onStart}>
            {shell.words.start}
          </PrimaryButton>
        ) : (
          <p class="note">{words.needsPlayers(Math.max(missing, 1))}</p>
        )}
      </Panel>
      <Panel title={shell.words.game}>
        <SetupSummary view={view} setup={setup} />
        {shell.device !== 'touch' && freeSets.length > 0 && (
          <ul class="seats" aria-label={words.freeKeys}>
            {freeSets.map(([index, bindings]) => (
              <li key={index}>
                <KeySet view={view} bindings={bindings} />
                <Button onPress={() => join({ kind: 'keys', index })}>{words.join}</Button>
              </li>
            ))}
          </ul>
        )}
      </Panel>
    </Page>
  );
}
