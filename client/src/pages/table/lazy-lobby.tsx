import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Lazy } from '../../ui/lazy';
import { wordsArrived } from '../../ui/text/catalogue';
import type { SessionProps } from '../parts/session';

type LobbyComponent = (props: SessionProps) => ComponentChildren;

/** Asked for only once: after its styles had failed to come, a second `import()` would succeed without them. */
let code: Promise<{ readonly Lobby: LobbyComponent }> | undefined;
let loaded: LobbyComponent | undefined;

export async function loadLobby(): Promise<LobbyComponent> {
  const { Lobby } = await (code ??= import('../lobby/lobby'));
  await wordsArrived();
  loaded = Lobby;
  return Lobby;
}

/** Once its code has come, the lobby shows at once, with no frame of waiting before it. */
export function LazyLobby({ session }: SessionProps): ComponentChildren {
  const [Ready] = useState(() => loaded);
  if (Ready) return <Ready session={session} />;
  return <Lazy load={loadLobby}>{(Lobby) => <Lobby session={session} />}</Lazy>;
}
