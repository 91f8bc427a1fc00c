// Tiled writes a map, a tileset or a template as XML or as JSON. Both are read into the shape of its JSON.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Json, JsonObject } from '../../../engine/core/json.ts';
import { messageOf } from '../../../engine/core/user-error.ts';
import { decodeText } from '../../../engine/packs/text.ts';
import { t } from '../../../engine/stage/text.ts';
import { badFile, parseJson, type Upload } from '../uploads.ts';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const childrenOf = (element: XmlElement, name?: string): XmlElement[] =>
  element.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (name ?? child.name) === child.name,
  );

function tilesIn(element: XmlElement, encoding: string | undefined): Json {
  if (encoding === 'csv') return element.text.split(',').flatMap((gid) => (gid.trim() ? Number(gid) : []));
  return encoding
    ? element.text
    : childrenOf(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function dataFields(data: XmlElement): JsonObject {
  const { encoding } = data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    data: tilesIn(chunk, encoding),
  }));
  return { ...data.attributes, ...(chunks.length > 0 ? { chunks } : { data: tilesIn(data, encoding) }) };
}

const pointsIn = (points = ''): Json =>
  points
    .trim()
    .split(/\s+/)
    .map((point) => ({ x: point.split(',')[0], y: point.split(',')[1] ?? 0 }));

/** What a child element adds to the fields of its parent. */
function fieldsFrom(child: XmlElement): JsonObject {
  const { name, attributes } = child;
  const { source = '', trans = '', width = '', height = '', points } = attributes;
  if (name === 'data') return dataFields(child);
  if (name === 'image')
    return { image: source, transparentcolor: trans, imagewidth: width, imageheight: height };
  if (name === 'polygon' || name === 'polyline') return { [name]: pointsIn(points) };
  if (name === 'ellipse' || name === 'point' || name === 'capsule') return { [name]: true };
  if (name === 'animation') return { animation: childrenOf(child).map(fromXml) };
  if (name === 'text' || name === 'tileoffset') return { [name]: { ...attributes } };
  if (name === 'wangsets') {
    const listed = (set: XmlElement, tag: string): Json => childrenOf(set, tag).map(fromXml);
    const sets = childrenOf(child);
    return {
      wangsets: sets.map((set) => ({ colors: listed(set, 'wangcolor'), wangtiles: listed(set, 'wangtile') })),
    };
  }
  if (name !== 'properties') return {};
  return {
    properties: childrenOf(child).map((property) => ({ value: property.text, ...property.attributes })),
  };
}

function fromXml(element: XmlElement): JsonObject {
  const children = childrenOf(element);
  const all = (name: string): JsonObject[] => childrenOf(element, name).map(fromXml);
  const fields: JsonObject = Object.assign({}, element.attributes, ...children.map(fieldsFrom));
  if (element.name === 'tile') return { ...fields, objectgroup: all('objectgroup')[0] ?? null };
  if (element.name === 'template')
    return { tileset: all('tileset')[0] ?? null, object: all('object')[0] ?? null };
  const layers = children.flatMap((child) => {
    const type = LAYER_TYPES.get(child.name);
    return type ? [{ ...fromXml(child), type }] : [];
  });
  return { ...fields, layers, tilesets: all('tileset'), tiles: all('tile'), objects: all('object') };
}

export function readDocument({ name, bytes }: Upload): JsonObject {
  const text = decodeText(bytes).trimStart();
  if (text === '') throw badFile(t('{name} is empty.', { name }));
  if (!text.startsWith('<')) return parseJson(name, text);
  try {
    const { root } = parseXml(text);
    return root ? { ...fromXml(root), type: root.name } : {};
  } catch (error) {
    throw badFile(t('{name} is not valid XML: {cause}', { name, cause: messageOf(error).split('\n')[0] }));
  }
}
