import { openArcade } from 'oraksil/arcade';
import { view } from './game/view.ts';

const arcade = openArcade([view], document.body, {
  // Players' records are saved under this name, so do not change it once you have published.
  name: 'my-game',
  workshop: () => import('oraksil/workshop'),
});

// Under `npm run dev`, saving a file plays your inputs so far on the new code, so you go on from the same moment.
import.meta.hot?.accept('./game/view.ts', (edited) => edited && arcade.replace(edited.view));
