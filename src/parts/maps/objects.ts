import { GameError } from 'oraksil';
import { quote } from '../../core/errors.ts';

interface Owner {
  readonly name: string;
  readonly objects: readonly { readonly type: string }[];
}

/** Of a map's kinds of object, the one with this type. */
export type ObjectOfType<Item, Type> = Item extends { readonly type: infer Own }
  ? Type extends Own
    ? Item
    : never
  : never;

/** The objects of one type in a map or an object layer, in the editor's order. */
export function findObjects<From extends Owner, Type extends From['objects'][number]['type']>(
  owner: From,
  type: Type,
): ObjectOfType<From['objects'][number], Type>[] {
  return owner.objects.filter((object) => object.type === type) as ObjectOfType<From['objects'][number], Type>[];
}

/** The first object of a type, such as the player's start. It throws a `GameError` if there is none. */
export function findObject<From extends Owner, Type extends From['objects'][number]['type']>(
  owner: From,
  type: Type,
): ObjectOfType<From['objects'][number], Type> {
  const [found] = findObjects(owner, type);
  if (found) return found;
  throw new GameError(`${quote(owner.name)} has no object of the type ${quote(type)}. Place one in the editor.`);
}
