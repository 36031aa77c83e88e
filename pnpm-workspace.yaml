packages:
  - packages/*
  - examples/*
  - bench
engineStrict: true
onlyBuiltDependencies:
  - esbuild
# Packing builds the whole workspace first, which must not happen twice at once.
workspaceConcurrency: 1
