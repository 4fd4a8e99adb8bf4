// The rules of a v2 manifest that span several keys.

import { MAX_CUSTOM_TEXT, MAX_CUSTOMIZATIONS } from '../../../contract/pack/terms.ts';
import type { Json } from './json-block.ts';
import { objectOf, objectsOf, repeatsIn } from './values.ts';

export function checkDelivery({ value, flag }: Json): void {
  const { original_form: original, allowed_forms: allowed } = objectOf(value.delivery);
  if (Array.isArray(allowed) && !allowed.includes(original))
    flag('DELIVERY_INVALID', ['delivery', 'allowed_forms']);
}

export function checkCustomization({ value, flag }: Json, assetIds: ReadonlySet<unknown>): void {
  const items = objectsOf(value.customization);
  for (const index of repeatsIn(items.map(({ id }) => id))) {
    flag('CUSTOMIZATION_INVALID', ['customization', index, 'id'], 'repeated');
  }
  const earlier: string[] = [];
  for (const [index, { kind, default: preset }] of items.entries()) {
    const path = ['customization', index, 'default'];
    if (kind === 'image' && !assetIds.has(preset)) flag('CUSTOMIZATION_INVALID', path);
    if (kind !== 'text' || typeof preset !== 'string' || preset === '') continue;
    if (earlier.some((other) => overlap(other, preset))) flag('CUSTOMIZATION_OVERLAP', path);
    // What is past the limits is refused already, and comparing all of it would take quadratic time.
    if (earlier.length < MAX_CUSTOMIZATIONS && [...preset].length <= MAX_CUSTOM_TEXT) earlier.push(preset);
  }
}

const overlap = (a: string, b: string): boolean => a.includes(b) || b.includes(a);
