/** Calls back on every frame of the display, until the function that it returns is called. */
export function everyFrame(onFrame: (time: number) => void): () => void {
  let request = requestAnimationFrame(function frame(time: number): void {
    request = requestAnimationFrame(frame);
    onFrame(time);
  });
  return () => cancelAnimationFrame(request);
}
