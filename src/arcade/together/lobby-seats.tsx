import type { Member, RoomClient, RoomState } from 'oraksil/net';
import type { VNode } from 'preact';
import { useShell } from '../shell.ts';
import { Button } from '../widgets/buttons.tsx';
import { isolated, seatName } from './names.ts';
import { useTogetherWords } from './words.ts';

interface LobbyProps {
  readonly client: RoomClient;
  readonly room: RoomState;
}

function MemberState({ client, member }: { client: RoomClient; member: Member }): VNode {
  const words = useTogetherWords();
  const ping = client.pings[member.id];
  const problem = (!member.isConnected && words.dropped) || (member.hasOtherRules && words.otherRules);
  return (
    <>
      {ping !== undefined && member.isConnected && <span class="note">{words.ping(ping)}</span>}
      <span class={problem ? 'warning' : member.isReady ? 'good' : 'note'}>
        {problem || (member.isReady ? `✓ ${words.ready}` : words.notReady)}
      </span>
    </>
  );
}

/** Who has each seat. Of the empty ones, only the next is listed. */
export function LobbySeats({ client, room, hasBot }: LobbyProps & { readonly hasBot: boolean }): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const { members, seats } = room;
  const taken = seats.flatMap((who, seat) =>
    who === null ? [] : [{ seat, member: members.find(({ id }) => id === who) }],
  );
  const spectators = members.filter(({ id }) => !seats.includes(id)).map(({ name }) => isolated(name.trim() || '?'));
  return (
    <>
      <ol class="seats">
        {taken.map(({ seat, member }, index) => {
          const name = seatName(shell, { name: member?.name ?? '', isBot: !member }, index);
          const roles = [member && member === client.me && words.you, member === members[0] && words.host].filter(
            Boolean,
          );
          return (
            <li key={seat}>
              <span class="name">
                <bdi>{name}</bdi> {roles.length > 0 && <span class="note">({roles.join(', ')})</span>}
              </span>
              {member && <MemberState client={client} member={member} />}
              {!member && client.isHost && (
                <button
                  type="button"
                  class="button small"
                  aria-label={words.removeOne(name)}
                  onClick={() => client.removeBot(seat)}
                >
                  {words.remove}
                </button>
              )}
            </li>
          );
        })}
        {taken.length < seats.length && (
          <li data-empty>
            <span class="name">
              {words.emptySeat} {seats.length - taken.length > 1 && `×${seats.length - taken.length}`}
            </span>
            {client.isHost && hasBot && <Button onPress={() => client.addBot()}>{words.addBot}</Button>}
          </li>
        )}
      </ol>
      {spectators.length > 0 && <p class="note">{words.spectators(spectators.join(', '))}</p>}
    </>
  );
}

/** Says that this player is ready, or no longer is. A spectator gets a way to take a seat instead. */
export function ReadyButton({ client, room, label }: LobbyProps & { readonly label: string }): VNode | null {
  const shell = useShell();
  const words = useTogetherWords();
  const { me } = client;
  if (!me || client.rulesFor(room.setup) !== room.setup.rules) return null;
  if (!room.seats.includes(me.id)) {
    const isFull = room.seats.every((who) => typeof who === 'number');
    return isFull ? (
      <p class="note">{words.noSeat}</p>
    ) : (
      <Button onPress={() => client.setSeated(true)}>{words.sit}</Button>
    );
  }
  return (
    <button
      type="button"
      class="button primary toggle"
      data-first
      aria-pressed={me.isReady}
      onClick={() => {
        // A name that was typed just now has not been sent yet, and a match keeps the names that it starts with.
        if (me.name !== shell.settings.name) client.rename(shell.settings.name);
        client.setReady(!me.isReady);
      }}
    >
      {me.isReady && '✓ '}
      {label}
    </button>
  );
}
