import type { Replay, Run } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SliceOptions } from '../../browser/slices.ts';
import { resolveConditions } from '../../core/play/conditions.ts';
import { readChallenge } from '../../core/replay/format.ts';
import { hasInputs } from '../../core/replay/has-inputs.ts';
import type { Claim } from '../../core/replay/replay.ts';
import { raceAgainst } from '../play/course.ts';
import { PreparedPlay } from '../play/play-route.tsx';
import { WithRenderer } from '../play/playfield.tsx';
import { verifiedRun } from '../play/verified-run.ts';
import { HOME, hashOf } from '../routes.ts';
import { type Intent, type Shell, useShell } from '../shell.ts';
import { unfinishedRunsOf } from '../storage/boards.ts';
import { originOf, type SavedRun } from '../storage/saved-run.ts';
import { Button, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { downloadReplay } from '../widgets/download.ts';
import { Emblem } from '../widgets/emblem.tsx';
import { FileButton } from '../widgets/fields.tsx';
import { Link } from '../widgets/link.tsx';
import { ResumeLink } from '../widgets/resume-link.tsx';
import { accentStyle } from '../widgets/sprite.tsx';
import { Tags } from '../widgets/tags.tsx';
import { Problem, Waiting } from '../widgets/waiting.tsx';
import { scoreText, TranslatedError, timeText } from '../words/phrases.ts';
import { useReplayOpener } from './replay-opener.ts';
import { ShareCard } from './share-card.tsx';
import { Viewer } from './viewer.tsx';

interface Opened {
  readonly view: View;
  readonly claim: Claim;
  /** Absent when a link was too short to hold the inputs. */
  readonly proof?: { readonly replay: Replay; readonly run: Run };
}

async function open(
  shell: Shell,
  text: string,
  saved: SavedRun | undefined,
  slices: SliceOptions<number>,
): Promise<Opened> {
  const claim = readChallenge(text);
  const view = await shell.view(claim.game);
  try {
    resolveConditions(view.game, claim.conditions);
  } catch {
    throw new TranslatedError(shell.words.dataErrors.otherRules);
  }
  if (!hasInputs(claim)) return { view, claim };
  return { view, claim, proof: { replay: claim, run: await verifiedRun(shell, view, claim, slices, saved) } };
}

function ChallengeCard({
  opened: { view, claim, proof },
  saved,
}: {
  opened: Opened;
  saved: SavedRun | undefined;
}): VNode {
  const shell = useShell();
  const { words } = shell;
  const [choice, choose] = useState<Intent | 'share' | undefined>(shell.intent);
  const opener = useReplayOpener();
  const back = (): void => choose(undefined);
  if (choice === 'watch' && proof) {
    return (
      <WithRenderer>{(renderer) => <Viewer view={view} renderer={renderer} {...proof} onBack={back} />}</WithRenderer>
    );
  }
  if (choice !== undefined && choice !== 'watch' && choice !== 'share') {
    return <PreparedPlay view={view} course={raceAgainst(claim)} intent={choice} />;
  }

  const onSameCourse = unfinishedRunsOf(claim.game, shell.saves.runs).find(
    (run) => JSON.stringify(run.claim.conditions) === JSON.stringify(claim.conditions),
  );
  // A run that was given up can be resumed from its own page too, in case that was an accident.
  const suspended = saved && claim.result.outcome === 'playing' ? saved : onSameCourse;
  const exit = saved ? hashOf('game', claim.game) : HOME;
  const card = (
    <Card title={shell.title(claim.game)} isPage onBack={() => shell.go(exit)}>
      <Emblem view={view} />
      <Tags view={view} run={claim} playedAt={saved?.at} />
      <p class="name">{claim.by ? words.scoredBy(`\u2068${claim.by}\u2069`) : words[saved ? 'score' : 'challenge']}</p>
      <p class="big figure">{scoreText(claim.result.score)}</p>
      <p class={proof ? 'note good' : 'note warning'}>
        {proof ? `${words.verified} · ${timeText(claim.result.ticks)}` : words.unverified}
      </p>
      <PrimaryButton onPress={() => choose('race')}>{proof ? words.race : words.playCourse}</PrimaryButton>
      <div class="row">
        {suspended && <ResumeLink run={suspended} />}
        {!proof && <FileButton onFile={opener.openFile}>{words.openFile}</FileButton>}
        {proof && <Button onPress={() => choose('watch')}>{words.watch}</Button>}
        {proof && saved && <Button onPress={() => choose('share')}>{words.challengeFriend}</Button>}
        {proof && <Button onPress={() => downloadReplay(proof.replay)}>{words.saveFile}</Button>}
        <Link class="button small" to={exit}>
          {saved ? words.back : words.home}
        </Link>
      </div>
      {opener.errorMessage && (
        <p class="warning" role="alert">
          {opener.errorMessage}
        </p>
      )}
    </Card>
  );
  return (
    <main class="backdrop" style={accentStyle(view.colour)}>
      {choice === 'share' && proof ? <ShareCard replay={proof.replay} isPage onBack={back} /> : card}
    </main>
  );
}

/** Opens a link, a file or a saved run: plays it again to check its score, then offers to show it or race it. */
export function Challenge({ text, saved }: { text: string; saved?: SavedRun }): VNode {
  const shell = useShell();
  return (
    <Waiting
      label={shell.words.verifying}
      work={(signal, onProgress) => open(shell, text, saved, { signal, onProgress })}
    >
      {(opened) => <ChallengeCard opened={opened} saved={saved} />}
    </Waiting>
  );
}

/** One of the player's own runs. It stays open even if the run is deleted from storage meanwhile. */
export function SavedChallenge({ id }: { id: string }): VNode {
  const { saves, words } = useShell();
  // A run that was resumed goes on under a new id.
  const [saved] = useState(
    () => saves.runs.find((run) => run.id === id) ?? saves.runs.find((run) => originOf(run.id) === originOf(id)),
  );
  return saved ? (
    <Challenge text={saved.replay} saved={saved} />
  ) : (
    <Problem error={new TranslatedError(words.noSuchRun)} />
  );
}
