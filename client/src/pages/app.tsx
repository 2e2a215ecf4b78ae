import type { ComponentChildren } from 'preact';
import { HomePage } from './home/home-page';
import { path } from '../ui/browser/navigation';
import { ErrorBoundary, Lazy } from '../ui/lazy';
import { MessagePage } from '../ui/page';
import { Notices } from '../ui/notices';
import { routeOf, type Route } from './routes';
import { t } from './site-words';

export function App(): ComponentChildren {
  return (
    <>
      <ErrorBoundary key={path.value}>{pageFor(routeOf(path.value))}</ErrorBoundary>
      <Notices />
    </>
  );
}

/** Only the home page is loaded from the start. */
function pageFor(route: Route): ComponentChildren {
  switch (route.page) {
    case 'home':
      return <HomePage />;
    case 'table':
      return (
        <Lazy load={() => import('./table/table-page')}>{({ TablePage }) => <TablePage code={route.code} />}</Lazy>
      );
    case 'rules':
      return <Lazy load={() => import('./rules-page')}>{({ RulesPage }) => <RulesPage game={route.game} />}</Lazy>;
    case 'pad':
      return <Lazy load={() => import('./pad-page')}>{({ PadPage }) => <PadPage {...route} />}</Lazy>;
    case 'credits':
      return <Lazy load={() => import('./credits-page')}>{({ CreditsPage }) => <CreditsPage />}</Lazy>;
    case 'records':
      return (
        <Lazy load={() => import('./standings/records-page')}>
          {({ RecordsPage }) => <RecordsPage code={route.code} />}
        </Lazy>
      );
    case 'replay':
      return (
        <Lazy load={() => import('./replay/replay-page')}>
          {({ ReplayPage }) => <ReplayPage matchId={route.matchId} />}
        </Lazy>
      );
    case 'lost':
      return <MessagePage title={t('lost.title')} text={t('lost.text')} />;
  }
}
