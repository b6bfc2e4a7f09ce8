/** The keys of each button. Left and right have the library's usual ones. */
export const controls = {
  keys: { jump: ['Space', 'KeyZ', 'ArrowUp', 'KeyW'], fire: ['KeyX', 'KeyK', 'ArrowDown', 'KeyS'] },
};
