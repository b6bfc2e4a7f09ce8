import type { View } from 'oraksil/browser';
import type { RoomClient, RoomSetup, RoomState } from 'oraksil/net';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { viewOfMode } from '../../browser/view/combine.ts';
import { isLoopback, publicAddress } from '../public-address.ts';
import { hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { Button } from '../widgets/buttons.tsx';
import { useCopying } from '../widgets/copy.ts';
import { Choices, NameField } from '../widgets/fields.tsx';
import { Page, Panel } from '../widgets/page.tsx';
import { RunChoices } from '../widgets/run-choices.tsx';
import { messageOf } from '../words/phrases.ts';
import { LobbySeats, ReadyButton } from './lobby-seats.tsx';
import { QrCode } from './qr-code.tsx';
import { setupIn } from './setup-query.ts';
import { SetupSummary } from './setup-summary.tsx';
import { useTogetherWords } from './words.ts';

function InvitePanel({ code }: { code: string }): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const [status, copy] = useCopying();
  const address = publicAddress(shell);
  const link = address + hashOf('room', code);
  return (
    <Panel title={words.invite}>
      <div class="invite">
        <p>
          <span class="note">{words.code}</span>
          <b class="figure">{code}</b>
        </p>
        <QrCode text={link} label={words.qrCode} />
      </div>
      <label class="field">
        {shell.words.link}
        <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="row">
        <Button onPress={() => copy(link)}>{shell.words.copy}</Button>
        <span class="note" role="status">
          {status}
        </span>
      </div>
      {isLoopback(address) && (
        <p class="note warning">
          {words.loopback} <code class="unbroken">--host 0.0.0.0</code>
        </p>
      )}
    </Panel>
  );
}

function HostChoices({ client, view, setup }: { client: RoomClient; view: View | undefined; setup: RoomSetup }): VNode {
  const shell = useShell();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const choose = (id: string, choices: Readonly<Record<string, string | number>>): void => {
    const query = new URLSearchParams(Object.entries(choices).map(([name, choice]) => [name, String(choice)]));
    setFailure(undefined);
    shell
      .view(id)
      .then((chosen) => client.changeSetup(setupIn(shell, chosen, query)))
      .catch((error: unknown) => setFailure({ error }));
  };
  const ids = shell.games.map(({ id }) => id);
  return (
    <>
      {(ids.length > 1 || !view) && (
        <Choices
          label={shell.words.game}
          choices={ids}
          chosen={setup.game}
          text={(id) => shell.title(id)}
          onChoose={(id) => choose(id, {})}
        />
      )}
      {view && (
        <RunChoices
          view={view}
          mode={setup.mode}
          options={setup.options}
          hasHint={false}
          onChoose={(mode, options) => choose(setup.game, { ...options, mode })}
        />
      )}
      {failure && <p role="alert">{messageOf(failure.error, shell.words)}</p>}
    </>
  );
}

/** Why this player cannot play the room's game, if they cannot. */
function RulesProblem({ client, setup }: { client: RoomClient; setup: RoomSetup }): VNode | null {
  const shell = useShell();
  const words = useTogetherWords();
  const own = client.rulesFor(setup);
  const lacksGame = !shell.games.some(({ id }) => id === setup.game);
  if (!lacksGame && (own === undefined || own === setup.rules)) return null;
  const [ownRevision, hostsRevision] = [own, setup.rules].map((rules) => rules?.match(/^(\d+):/)?.[1]);
  return (
    <p class="warning" role="alert">
      {lacksGame ? words.lacksGame : words.yourRulesDiffer}{' '}
      {ownRevision && hostsRevision && ownRevision !== hostsRevision && words.revisions(ownRevision, hostsRevision)}
    </p>
  );
}

interface LobbyProps {
  readonly code: string;
  readonly client: RoomClient;
  readonly room: RoomState;
  /** What went wrong in fetching the room's game. */
  readonly failure: string | undefined;
  onLeave(): void;
}

/** A room between matches: who is in it, how to invite others, and what it will play. */
export function Lobby({ code, client, room, failure, onLeave }: LobbyProps): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const { setup, seats } = room;
  const view = shell.views.get(setup.game);
  const bot = view && client.rulesFor(setup) === setup.rules ? viewOfMode(view, setup).bot : undefined;
  const taken = seats.filter((who) => who !== null).length;
  const missing = (setup.playerCounts.find((count) => count >= taken) ?? taken) - taken;
  const isUnderWay = room.match && !room.match.end;
  return (
    <Page title={words.room(code)} colour={view?.colour}>
      <Panel title={words.players}>
        <NameField />
        <LobbySeats client={client} room={room} hasBot={Boolean(setup.isRace ? bot : bot?.forPlayer)} />
        <RulesProblem client={client} setup={setup} />
        {failure && <p role="alert">{failure}</p>}
        <ReadyButton client={client} room={room} label={words.imReady} />
        <p class={client.isConnected ? 'note' : 'warning'} role="status">
          {(!client.isConnected && words.reconnecting) ||
            (isUnderWay && words.matchUnderWay) ||
            (missing > 0 ? words.needsPlayers(missing) : words.startsWhenReady)}
        </p>
        <div class="row">
          {client.me && seats.includes(client.me.id) && (
            <Button onPress={() => client.setSeated(false)}>{words.watchOnly}</Button>
          )}
          <Button onPress={onLeave}>{words.leave}</Button>
        </div>
      </Panel>
      <InvitePanel code={code} />
      <Panel title={shell.words.game}>
        {view && <SetupSummary view={view} setup={setup} />}
        {client.isHost ? (
          <HostChoices
            client={client}
            view={view && Object.hasOwn(view.game.modes, setup.mode) ? view : undefined}
            setup={setup}
          />
        ) : (
          <p class="note">{words.hostChooses}</p>
        )}
      </Panel>
    </Page>
  );
}
