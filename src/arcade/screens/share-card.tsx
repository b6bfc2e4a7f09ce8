import type { Replay } from 'oraksil';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { linkTo } from '../../core/replay/link.ts';
import { isLoopback, publicAddress } from '../public-address.ts';
import { hashOf } from '../routes.ts';
import { useServerParts } from '../shared-boards/use-server-parts.ts';
import { useShell } from '../shell.ts';
import { Button, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { useCopying } from '../widgets/copy.ts';
import { downloadReplay, replayFile } from '../widgets/download.ts';
import { NameField } from '../widgets/fields.tsx';

export function ShareCard({
  replay,
  isPage = false,
  onBack,
}: {
  replay: Replay;
  isPage?: boolean;
  onBack(): void;
}): VNode {
  const shell = useShell();
  const { words } = shell;
  const by = shell.settings.name.trim() || undefined;
  const address = publicAddress(shell);
  const boards = useServerParts();
  const [shortId, setShortId] = useState<string>();
  const long = useMemo(() => linkTo({ ...replay, by }, address), [replay, by, address]);
  const link = shortId ? { url: address + hashOf('s', shortId), holdsInputs: true } : long;
  const maker = boards && (
    <boards.ShortLinkMaker replay={replay} by={by} isMade={shortId !== undefined} onMade={setShortId} />
  );
  const [status, copy] = useCopying();
  if (!link) {
    return (
      <Card title={words.challengeFriend} isPage={isPage} onBack={onBack}>
        <NameField />
        <p class="note warning">{words.saveTooLongForLink}</p>
        {maker}
        <PrimaryButton onPress={() => downloadReplay({ ...replay, by })}>{words.saveFile}</PrimaryButton>
        <Button onPress={onBack}>{words.back}</Button>
      </Card>
    );
  }
  const { url, holdsInputs } = link;
  const send = (): void => {
    const withFile = { url, files: holdsInputs ? [] : [replayFile({ ...replay, by })] };
    // It also fails when the player closes the list of apps, which needs no message.
    navigator.share(!holdsInputs && navigator.canShare?.(withFile) ? withFile : { url }).catch(() => undefined);
  };
  return (
    <Card title={words.challengeFriend} isPage={isPage} onBack={onBack}>
      <NameField />
      <label class="field">
        {words.link}
        <input type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {isLoopback(address) && <p class="note warning">{words.loopback}</p>}
      {!holdsInputs && <p class="note warning">{words.tooLongForLink}</p>}
      {maker}
      <div class="row">
        <PrimaryButton onPress={() => copy(url)}>{words.copy}</PrimaryButton>
        <Button onPress={() => downloadReplay({ ...replay, by })}>{words.saveFile}</Button>
      </div>
      <p class="note" role="status">
        {status}
      </p>
      <div class="row">
        {'share' in navigator && <Button onPress={send}>{words.send}</Button>}
        <Button onPress={onBack}>{words.back}</Button>
      </div>
    </Card>
  );
}
