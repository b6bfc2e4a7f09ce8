import type { Language, Text, View } from 'oraksil/browser';
import { type ComponentType, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Speaker } from '../browser/sound/speaker.ts';
import { makeArt } from '../browser/view/make-art.ts';
import { LANGUAGES } from '../browser/view/text.ts';
import { quote } from '../core/errors.ts';
import type { Route } from './routes.ts';
import { RunChecker } from './storage/check-runs.ts';
import type { GameSave } from './storage/game-saves.ts';
import { SaveStore } from './storage/save-store.ts';
import { DEFAULT_SETTINGS, type Settings } from './storage/settings.ts';
import type { ApplyUpdate } from './updates.ts';
import type { Words } from './words/en.ts';
import { labelOf, TranslatedError, titleOf, WORDS } from './words/phrases.ts';

/** A game whose code is fetched only when it is needed, which keeps the home page light. */
export interface LazyView {
  readonly id: string;
  readonly text?: Text | undefined;
  load(): Promise<View>;
}

export interface ArcadeOptions {
  /** Keeps this app's data apart from that of others on the same host. Never change it. Default: the first game's id. */
  readonly name?: string;
  /** The heading of the home page. Default: the title of the first game. */
  readonly sign?: Readonly<Record<Language, string>>;
  /** Where challenge links point, unless a player has set an address. Default: the page's own. */
  readonly address?: string;
  /**
   * The address of an `oraksil` server, for shared boards and short links. It must allow this site's origin.
   * Default: the server that serves this page, if it is one. Otherwise no server is ever asked.
   */
  readonly server?: string | undefined;
  /** The address of a service worker to register, for playing offline. */
  readonly serviceWorker?: string | undefined;
  /** Pass `() => import('oraksil/workshop')` to offer the workshop. */
  workshop?(): Promise<{ readonly Workshop: ComponentType<{ view: View; query: URLSearchParams }> }>;
  /** @internal The lessons and the playground, which only Oraksil's own site has. */
  playground?(): Promise<{ readonly Playground: ComponentType<{ route: Route }> }>;
}

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** What a press on one screen asks of the next. It does not outlive a reload, which never starts a run by itself. */
export type Intent =
  'start' | 'newGame' | 'race' | 'watch' | { readonly resume: string } | { readonly continueFrom: GameSave };

function firstKnown(tags: readonly string[]): Language | undefined {
  return tags.flatMap((tag) => LANGUAGES.filter((known) => known === tag))[0];
}

function asLazy(view: View | LazyView): LazyView {
  return 'load' in view ? view : { id: view.game.id, text: view.text, load: async () => view };
}

/** The state that every screen of the arcade shares. */
export class Shell {
  games: readonly LazyView[];
  readonly options: ArcadeOptions;
  readonly server: string | undefined;
  readonly saves: SaveStore;
  readonly checker: RunChecker;
  readonly speaker = new Speaker();
  /** Carries `change`, when screens should render again, and the commands `back` and `start`. */
  readonly signals = new EventTarget();
  /** The views that have been fetched. */
  readonly views = new Map<string, View>();
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  /** While a run is being played, the keys and gamepads do not control the menus. */
  isPlaying = false;
  /** Set by a screen that takes some gamepad presses for itself. It is given the pad's index, and says whether it took this one. */
  claimPadPress: ((pad: number) => boolean) | undefined;
  /** Whether a run is on screen that has been started and is not over, paused or not. */
  isInRun = false;
  /** Set once a new version of the arcade is ready. */
  applyUpdate: ApplyUpdate | undefined;
  /** Counts a maker's edits, so that whatever failed is tried again after each. */
  edits = 0;
  intent: Intent | undefined;
  /** Counts navigations, so that going to the same address again resets its screen. */
  visit = 0;

  private readonly reducedMotionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly browserLanguage = firstKnown(navigator.languages.map((tag) => tag.slice(0, 2)));
  private addressLanguage = firstKnown(new URLSearchParams(location.search).getAll('lang'));

  constructor(games: readonly (View | LazyView)[], options: ArcadeOptions) {
    this.games = games.map(asLazy);
    this.options = options;
    this.server = options.server ?? document.querySelector<HTMLMetaElement>('meta[name=oraksil-server]')?.content;
    this.saves = new SaveStore(options.name ?? this.games[0]?.id ?? '', () => this.changed());
    this.checker = new RunChecker(this.saves, () => this.changed());
  }

  get settings(): { [Name in keyof Settings]-?: NonNullable<Settings[Name]> } {
    const { reducedMotion, ...chosen } = this.saves.settings;
    return {
      ...DEFAULT_SETTINGS,
      ...(chosen as Partial<typeof DEFAULT_SETTINGS>),
      language: this.language,
      reducedMotion: reducedMotion ?? this.reducedMotionQuery.matches,
    };
  }

  get language(): Language {
    return this.addressLanguage ?? this.saves.settings.language ?? this.browserLanguage ?? 'en';
  }

  get words(): Words {
    return WORDS[this.language];
  }

  title(id: string, language: Language = this.language): string {
    return titleOf(id, this.games.find((game) => game.id === id)?.text, language);
  }

  label(view: View, name: string): string {
    return labelOf(view.text, this.language, name);
  }

  changed(): void {
    this.signals.dispatchEvent(new Event('change'));
  }

  chooseLanguage(language: Language): void {
    const address = new URL(location.href);
    address.searchParams.delete('lang');
    history.replaceState(history.state, '', address);
    this.addressLanguage = undefined;
    this.saves.set('language', language);
  }

  async view(id: string): Promise<View> {
    const entry = this.games.find((game) => game.id === id);
    if (!entry)
      throw new TranslatedError(this.words.noSuchGame(quote(id), this.games.map((game) => game.id).join(', ')));
    const loaded = this.views.get(id) ?? (await entry.load());
    if (!this.views.has(id)) await makeArt(loaded);
    // An edit may have come while it loaded.
    const view = this.views.get(id) ?? loaded;
    this.views.set(id, view);
    return view;
  }

  /** Reads what other tabs have stored, and checks any new runs of the games that have been fetched. */
  async refresh(): Promise<void> {
    await this.saves.refresh();
    for (const { game } of this.views.values()) await this.checker.check(game);
  }

  applyEdit(view: View): void {
    this.games = this.games.map((game) => (game.id === view.game.id ? asLazy(view) : game));
    this.views.set(view.game.id, view);
    this.edits++;
    this.changed();
  }

  /** `carried` is text too long for an address, such as a replay from a file. It survives a reload. */
  go(hash: string, intent?: Intent, carried?: string): void {
    history.pushState(carried, '', hash);
    this.arrive(intent);
  }

  arrive(intent?: Intent): void {
    this.intent = intent;
    this.visit++;
    this.changed();
  }
}

/** The value is a new object on every change, which is what makes the screens render again. */
export const ShellContext = createContext<{ readonly shell: Shell } | undefined>(undefined);

export function useShell(): Shell {
  const box = useContext(ShellContext);
  if (!box) throw new Error('This component works only inside openArcade.');
  return box.shell;
}
