import type { AssetFile } from 'oraksil/parts';
import type { Devices } from '../devices/devices.ts';
import type { Loading, LoadingGame } from '../files/loading.ts';
import { filesOfView } from '../files/view-files.ts';
import type { GameLoop } from '../game-loop.ts';

/** What waiting needs of a mounted game. */
interface WaitingGame extends LoadingGame {
  loading: Loading | undefined;
  readonly loop: GameLoop;
  readonly devices: Devices;
  readonly signal: AbortSignal;
}

interface FileWaitOptions {
  readonly hasSound: boolean;
  onLoad(): void;
  onError(error: unknown): void;
}

/** Holds a mounted game's clock while files load. The code that loads them is fetched only by a game that has some. */
export class FileWait {
  private readonly game: WaitingGame;
  private readonly options: FileWaitOptions;

  constructor(game: WaitingGame, options: FileWaitOptions) {
    this.game = game;
    this.options = options;
  }

  loadForView(): void {
    const { modeView, run } = this.game.loop;
    this.waitFor(filesOfView(modeView, run.state, this.options.hasSound));
  }

  /** It ends any wait for other files. */
  waitFor(needed: readonly AssetFile[]): void {
    const { game, options } = this;
    const files = needed.filter(({ content, isSkipped }) => !content && !isSkipped);
    if (game.signal.aborted || (files.length === 0 && !game.loop.isLoading)) return;
    const loading = files.length > 0 ? { files, progress: 0 } : undefined;
    game.loading = loading;
    game.loop.isLoading = loading !== undefined;
    game.devices.releaseAll();
    for (const type of ['change', 'loading']) game.signals.dispatchEvent(new Event(type));
    if (!loading) {
      options.onLoad();
      return;
    }
    import('../files/loading-screen.ts')
      .then(({ loadWithScreen }) => loadWithScreen(game, loading))
      .then(() => game.loading === loading && this.waitFor([]), options.onError);
  }
}
