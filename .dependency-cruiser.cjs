const tests = '\\.test\\.ts$|/testing/';
const kitEntryPoints = '^client/src/kit/(index|brush|art|components/index|stage/index)\\.ts$';
/** Lowest first. `connection` lies below them all. */
const clientLayers = ['ui', 'kit', 'games', 'pages'];

module.exports = {
  forbidden: [
    {
      name: 'shared-stands-alone',
      severity: 'error',
      from: { path: '^shared/' },
      to: { path: '^(server|client)/' },
    },
    {
      name: 'shared-has-no-io',
      severity: 'error',
      from: { path: '^shared/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'client-and-server-meet-only-in-shared',
      severity: 'error',
      from: { path: '^(client|server)/' },
      to: { path: '^(client|server)/', pathNot: '^$1/' },
    },
    {
      name: 'games-do-not-know-each-other',
      severity: 'error',
      from: { path: '^(?:shared|client)/src/games/([^/]+)/' },
      to: { path: '/src/games/[^/]+/', pathNot: '/src/games/$1/' },
    },
    {
      name: 'only-registries-name-a-game',
      severity: 'error',
      from: { pathNot: '/src/games/|^shared/src/index\\.ts$' },
      to: { path: '/src/games/[^/]+/' },
    },
    {
      name: 'colyseus-stays-in-its-folder',
      severity: 'error',
      from: { path: '^server/', pathNot: '^server/src/colyseus/' },
      to: { path: 'node_modules/@colyseus/' },
    },
    {
      name: 'connection-has-no-screen',
      severity: 'error',
      from: { path: '^client/src/connection/' },
      to: { path: '^client/', pathNot: '^client/src/connection/' },
    },
    {
      name: 'a-game-imports-only-the-kit',
      severity: 'error',
      from: { path: '^client/src/games/[^/]+/' },
      to: { path: '^client/', pathNot: ['^client/src/(games|locales)/[^/]+/', kitEntryPoints] },
    },
    ...clientLayers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-no-higher-layer`,
      severity: 'error',
      from: { path: `^client/src/${layer}/` },
      to: { path: `^client/src/(${clientLayers.slice(index + 1).join('|')})/` },
    })),
    {
      name: 'client-folders-form-no-circle',
      severity: 'error',
      scope: 'folder',
      from: { path: '^client/src/' },
      to: { circular: true },
    },
  ],
  options: {
    exclude: `node_modules/(?!@colyseus/)|${tests}`,
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
