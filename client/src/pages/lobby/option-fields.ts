import { isList, isObject } from '@three-skulls/shared/engine/json';

type Scalar = string | number;

/** One option, as a form asks for it. */
export type OptionField = { readonly name: string } & (
  | { readonly kind: 'switch' }
  | { readonly kind: 'number'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly values: readonly Scalar[] }
  | { readonly kind: 'group'; readonly fields: readonly OptionField[] }
);

/** The fields of an object's JSON Schema. A property of a kind that no field suits is left out. */
export function fieldsOf(schema: unknown): OptionField[] {
  const properties = isObject(schema) && isObject(schema.properties) ? schema.properties : {};
  return Object.entries(properties).flatMap(([name, property]) => fieldOf(name, property) ?? []);
}

function fieldOf(name: string, schema: unknown): OptionField | null {
  if (!isObject(schema)) return null;
  const { type, minimum, maximum } = schema;
  const values = valuesOf(schema);
  if (values.length > 0) return { name, kind: 'choice', values };
  if (type === 'boolean') return { name, kind: 'switch' };
  if (type === 'object') return { name, kind: 'group', fields: fieldsOf(schema) };
  const isBounded = typeof minimum === 'number' && typeof maximum === 'number';
  return type === 'integer' && isBounded ? { name, kind: 'number', min: minimum, max: maximum } : null;
}

function valuesOf(schema: unknown): Scalar[] {
  if (!isObject(schema)) return [];
  if (isList(schema.anyOf)) return schema.anyOf.flatMap(valuesOf);
  const values = isList(schema.enum) ? schema.enum : [schema.const];
  return values.filter((value) => typeof value === 'string' || typeof value === 'number');
}
