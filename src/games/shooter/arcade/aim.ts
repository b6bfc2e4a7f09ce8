import { craneOf, isFlying } from './crane.ts';
import type { Crane, State } from './state.ts';

/** The crane whose turn it is to be aimed at. One that is down is passed over. */
export function targetOf(state: State): Crane {
  const crane = craneOf(state, state.turn);
  return isFlying(crane) ? crane : (state.cranes.find(isFlying) ?? crane);
}

export function passTurn(state: State): void {
  state.turn = (state.turn + 1) % state.cranes.length;
}
