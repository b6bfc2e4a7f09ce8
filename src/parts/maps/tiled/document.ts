import { readXml, type XmlTag } from '../../xml.ts';
import { parseJson } from '../source.ts';

// Tiled's XML is turned into the form of its JSON, so that one reader serves both. Numbers stay text until it checks them.

type Fields = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function child(tag: XmlTag | undefined, name: string): XmlTag | undefined {
  return tag?.children.find((other) => other.name === name);
}

function children(tag: XmlTag | undefined, name: string): XmlTag[] {
  return tag?.children.filter((other) => other.name === name) ?? [];
}

/** A value of several lines is the element's text. */
function propertyValue(tag: XmlTag): unknown {
  const { type, value = tag.text } = tag.attributes;
  if (type === 'list') return children(tag, 'item').map(property);
  if (type === 'bool') return value === 'true' || value === '1';
  if (type === 'int' || type === 'float' || type === 'object') return Number(value);
  if (type !== 'class') return value;
  const members = children(child(tag, 'properties'), 'property');
  return Object.fromEntries(members.map((member) => [member.attributes.name, propertyValue(member)]));
}

function property(tag: XmlTag): Fields {
  return { ...tag.attributes, value: propertyValue(tag) };
}

/** An element's attributes, properties and image. */
function fields(tag: XmlTag): Fields {
  const image = child(tag, 'image');
  return {
    ...tag.attributes,
    properties: children(child(tag, 'properties'), 'property').map(property),
    image: image?.attributes.source,
    hasEmbeddedImage: child(image, 'data') !== undefined,
    transparentcolor: image?.attributes.trans,
  };
}

function points(tag: XmlTag | undefined): Fields[] | undefined {
  const pairs = tag?.attributes.points?.match(/\S+/g);
  return pairs?.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
}

function object(tag: XmlTag): Fields {
  const text = child(tag, 'text');
  return {
    ...fields(tag),
    ellipse: child(tag, 'ellipse') && true,
    capsule: child(tag, 'capsule') && true,
    point: child(tag, 'point') && true,
    polygon: points(child(tag, 'polygon')),
    polyline: points(child(tag, 'polyline')),
    text: text && { text: text.text },
  };
}

function layers(parent: XmlTag): Fields[] {
  return parent.children.filter(({ name }) => LAYER_TYPES.has(name)).map(layer);
}

function layer(tag: XmlTag): Fields {
  const data = child(tag, 'data');
  const tilesIn = (holder: XmlTag): unknown =>
    data?.attributes.encoding ? holder.text : children(holder, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  const chunks = children(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: tilesIn(chunk) }));
  return {
    ...fields(tag),
    ...data?.attributes,
    type: LAYER_TYPES.get(tag.name),
    data: data && tilesIn(data),
    chunks: chunks.length > 0 ? chunks : undefined,
    objects: children(tag, 'object').map(object),
    layers: layers(tag),
  };
}

function tileSet(tag: XmlTag): Fields {
  return {
    ...fields(tag),
    tileoffset: child(tag, 'tileoffset')?.attributes,
    tiles: children(tag, 'tile').map((tile) => ({
      ...fields(tile),
      animation: children(child(tile, 'animation'), 'frame').map(({ attributes }) => attributes),
      objectgroup: { objects: children(child(tile, 'objectgroup'), 'object').map(object) },
    })),
  };
}

/** A map, a tile set or a template, in the form of Tiled's JSON. Any other JSON is given as it is. */
export function parseDocument(text: string): unknown {
  if (!text.trimStart().startsWith('<')) return parseJson(text);
  const root = readXml(text);
  if (root.name === 'tileset') return tileSet(root);
  if (root.name === 'map')
    return { ...fields(root), tilesets: children(root, 'tileset').map(tileSet), layers: layers(root) };
  if (root.name !== 'template') return {};
  return { tileset: child(root, 'tileset')?.attributes, object: children(root, 'object').map(object)[0] };
}
