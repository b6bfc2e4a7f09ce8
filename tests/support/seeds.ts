/** Seeds from 1 up. `SEEDS=200` widens every survey from its quick default. */
export function seeds(count) {
  return Array.from({ length: Number(process.env.SEEDS ?? count) }, (_, index) => index + 1);
}
