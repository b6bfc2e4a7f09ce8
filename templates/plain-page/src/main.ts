import { keepSave, mountGame } from 'oraksil/browser';
import { view } from './game/view.ts';

const game = await mountGame(view, document.querySelector('#game'), { pauseOnBlur: true });

function say(text: string): void {
  document.querySelector('#status')?.replaceChildren(text);
}

game.on('pause', () => game.hasEnded || say('Click the game to play.'));
game.on('resume', () => game.hasEnded || say('Playing. Click outside the game to pause.'));
game.on('end', ({ score }) => say(`The game is over. Your score is ${score}.`));
game.on('error', (error) => {
  console.error(error);
  say(String(error));
});

document.querySelector('#again')?.addEventListener('click', () => {
  game.restart();
  game.element.focus();
});

// If your rules write a save, it is kept in this browser, and "Play again" goes on from it.
const newGame = document.querySelector('#new-game');
const hasSave = keepSave(game, view.game.id, (error) => say(String(error)));
newGame?.toggleAttribute('hidden', !hasSave);
game.on('save', (save) => newGame?.toggleAttribute('hidden', !save));
newGame?.addEventListener('click', () => {
  if (!confirm('Start from the beginning? Your save will be replaced when the new game saves.')) return;
  game.restart({ save: null });
  game.element.focus();
});

// Under `npm run dev`, saving a file plays your inputs so far on the new code, so you go on from the same moment.
import.meta.hot?.accept('./game/view.ts', (edited) => edited && game.replace(edited.view));
