import type { Pixels, Rect, Vector } from 'oraksil';
import type { FromFiles } from '../asset-file.ts';
import type { TileGrid, TileShape } from '../tiles/grid.ts';

/** A Tiled property or an LDtk field. A colour is 0xRRGGBB, and a reference to an object is its `id`. */
export type MapValue = string | number | boolean | null | readonly MapValue[] | MapProperties;

export interface MapProperties {
  readonly [name: string]: MapValue | undefined;
}

/** A picture that a map uses. An imported map unpacks it when `pixels` is first called, unless it stays a file. */
export interface MapImage extends FromFiles {
  readonly path: string;
  readonly width: number;
  readonly height: number;
  /** 0xRRGGBB: the colour that the editor makes clear. */
  readonly clearColour?: number | undefined;
  readonly pixels: () => Pixels;
}

/** What the editor says about one tile. */
export interface TileDetails {
  /** Its class in Tiled, or its first enum tag in LDtk. */
  readonly type: string;
  readonly properties: MapProperties;
  readonly shapes?: readonly TileShape[] | undefined;
  /** In a collection of images, each tile has its own image, and shows this area of it. */
  readonly image?: MapImage | undefined;
  readonly area?: Readonly<Rect> | undefined;
  /** Its animation. Each `tile` counts from 0 in the same tile set, and `duration` is in milliseconds. */
  readonly frames?: readonly { readonly tile: number; readonly duration: number }[] | undefined;
}

export interface TileSet {
  readonly name: string;
  /** The id that its first tile has in the map's layers. */
  readonly firstId: number;
  /** A collection of images has none. */
  readonly image?: MapImage | undefined;
  readonly columns: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly margin: number;
  readonly spacing: number;
  /** How far its tiles are drawn from their cells, in pixels. */
  readonly offset: Readonly<Vector>;
  /** Whether a tile is drawn at its own size, stretched to its cell, or as large as fits in its cell. */
  readonly sizing: 'own' | 'stretch' | 'fit';
  /** By a tile's number in this set, from 0. A tile that is only a picture is left out. */
  readonly tiles: Readonly<Record<number, TileDetails>>;
  readonly properties: MapProperties;
}

/** What every layer has. What its groups add is already counted in. */
export interface LayerBase<Properties = MapProperties> extends FromFiles {
  readonly name: string;
  /** Its class in Tiled. */
  readonly type: string;
  /** The names of the groups that it is in, from the outermost. */
  readonly groups: readonly string[];
  readonly visible: boolean;
  /** From 0 to 1. */
  readonly opacity: number;
  /** 0xRRGGBB, which multiplies its colours. White changes nothing. */
  readonly tint: number;
  /** How fast it scrolls: 1 with the world, 0 not at all. */
  readonly parallax: Readonly<Vector>;
  /** When the middle of the view is at this point of the world, parallax moves nothing. */
  readonly parallaxOrigin: Readonly<Vector>;
  readonly properties: Properties;
}

/** One of the tiles that LDtk has put in a cell. */
export interface PlacedTile {
  /** The index of its cell, row by row. */
  readonly cell: number;
  /** Its id, with its flips. */
  readonly tile: number;
  /** Pixels from the cell's top left. */
  readonly x: number;
  readonly y: number;
  readonly opacity: number;
}

export interface TileLayer<Value extends string = string, Properties = MapProperties>
  extends LayerBase<Properties>,
    TileGrid {
  readonly kind: 'tiles';
  /** In rising order of `firstId`. */
  readonly tileSets: readonly TileSet[];
  /** The order in which cells are drawn, which shows where large tiles overlap. */
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** Ids by name: an IntGrid's values, or else the first tile of each class. */
  readonly ids: Readonly<Record<Value, number>>;
  /** Whether `tiles` holds an LDtk IntGrid's values, which are not tiles of a tile set. */
  readonly isIntGrid: boolean;
  /** LDtk can stack tiles and shift them off the grid, so its layers show these, in this order, in place of `tiles`. */
  readonly placed?: readonly PlacedTile[] | undefined;
}

/** Its box is where the image is drawn in the world. */
export interface ImageLayer<Properties = MapProperties> extends LayerBase<Properties>, Readonly<Rect> {
  readonly kind: 'image';
  readonly image?: MapImage | undefined;
  /** The part of the image that is shown. */
  readonly area: Readonly<Rect>;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

/** A Tiled object or an LDtk entity. Its `x` and `y` are the top left of its box in the world, before any rotation. */
export interface MapObject<Type extends string = string, Properties = MapProperties> extends Readonly<Rect> {
  /** Tiled's number as text, or LDtk's `iid`. */
  readonly id: string;
  readonly name: string;
  /** Its class in Tiled, or the entity's name in LDtk. */
  readonly type: Type;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** The point that the editor places it by, and turns it around, as shares of its box. */
  readonly pivot: Readonly<Vector>;
  /** Degrees clockwise. */
  readonly rotation: number;
  readonly visible: boolean;
  /** The id, with its flips, of the tile that it shows. */
  readonly tile?: number | undefined;
  /** The corners of a polygon or a polyline in the world, after any rotation. */
  readonly points?: readonly Readonly<Vector>[] | undefined;
  readonly text?: string | undefined;
  readonly properties: Properties;
}

export interface ObjectLayer<Item = MapObject, Properties = MapProperties> extends LayerBase<Properties> {
  readonly kind: 'objects';
  readonly tileSets: readonly TileSet[];
  /** `topDown` draws lower objects in front. `index` draws them in the order of the list. */
  readonly drawOrder: 'topDown' | 'index';
  readonly objects: readonly Item[];
}

export type MapLayer = TileLayer | ImageLayer | ObjectLayer;

/** A Tiled map, or one level of an LDtk project. Its box is its position and size in the world, in pixels. */
export interface TileMap<Layers = Readonly<Record<string, MapLayer>>, Item = MapObject, Properties = MapProperties>
  extends Readonly<Rect>,
    FromFiles {
  readonly name: string;
  /** The name of its LDtk world, in a project that has several. */
  readonly world: string;
  /** Which floor of its LDtk world it is on. */
  readonly depth: number;
  /** 0xRRGGBB. */
  readonly background?: number | undefined;
  readonly layers: Layers;
  /** The keys of `layers`, from the back to the front. */
  readonly layerOrder: readonly string[];
  /** The objects of all its layers. */
  readonly objects: readonly Item[];
  readonly tileSets: readonly TileSet[];
  readonly properties: Properties;
}
