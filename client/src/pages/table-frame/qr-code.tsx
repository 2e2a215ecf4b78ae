import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { encode } from 'uqr';

const QUIET_ZONE = 3;
const BLANK = { size: 1, squares: '' };

export function QrCode({ text, label }: { readonly text: string; readonly label: string }): ComponentChildren {
  const [{ size, squares }, setDrawing] = useState(BLANK);
  // Encoding is slow, so the page round it is painted first.
  useEffect(() => {
    const { size, data } = encode(text, { border: QUIET_ZONE, ecc: 'M' });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
    setDrawing({ size, squares });
  }, [text]);

  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares} />
    </svg>
  );
}
