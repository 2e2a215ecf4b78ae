import { useEffect } from 'preact/hooks';

/** Calls `putBack` on Escape, unless the key is meant for an open dialog. */
export function useEscape(putBack: () => void): void {
  useEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && document.querySelector('dialog[open]') === null) putBack();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [putBack]);
}
