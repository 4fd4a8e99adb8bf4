const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

module.exports = {
  forbidden: [
    forbid('contract-stands-alone', '^contract/', { path: '^(market|app|site|fixtures)/' }),
    forbid('market-uses-only-contract', '^market/', { path: '^(app|site|fixtures)/' }),
    forbid('site-does-no-io', '^site/', { path: '^(app|fixtures)/' }),
    forbid('app-ships-no-fixture-code', '^app/', { path: '^(site|fixtures|test|bench)/' }),
    forbid('rules-run-in-a-browser', '^(contract|market)/', { dependencyTypes: ['core'] }),
    forbid('no-cycles', '^(contract|market|app)/', {
      circular: true,
      viaOnly: { dependencyTypesNot: ['type-only'] },
    }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
