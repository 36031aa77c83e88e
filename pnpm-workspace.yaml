packages:
  - packages/*
  - examples/*
  - bench
engineStrict: true
onlyBuiltDependencies:
  - esbuild
