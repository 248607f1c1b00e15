"""One module for each name of `tipoff eval`. `detectors.jobs` says what a module holds."""
