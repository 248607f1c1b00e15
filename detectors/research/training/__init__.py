"""One module for each name of `tipoff train`. `detectors.jobs` says what a module holds."""
