import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

const QUIET_ZONE = 3;

export function QrCode({ text, label }: { readonly text: string; readonly label: string }): ComponentChildren {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(text, { border: QUIET_ZONE, ecc: 'M' });
    return {
      size,
      squares: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }, [text]);

  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares} />
    </svg>
  );
}
