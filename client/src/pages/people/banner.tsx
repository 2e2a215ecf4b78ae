import type { ComponentChildren, ComponentType } from 'preact';
import { Portrait } from '../../ui/portrait';
import type { SessionProps } from '../parts/session';
import './banners.css';

export interface BannerProps {
  readonly text: string;
  /** The face of the person that it is about. */
  readonly look?: number;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

/** For a message that a match shows on a card of its own kind, and any other page as a `Banner`. */
export interface MessageProps extends SessionProps {
  readonly Card: ComponentType<BannerProps>;
}

export function Banner({ text, look, children }: BannerProps): ComponentChildren {
  return (
    <div class="banner">
      {look !== undefined && <Portrait look={look} />}
      <p>{text}</p>
      <div class="banner-buttons">{children}</div>
    </div>
  );
}
