"""One module for each name of `tipoff train`. `research.jobs` says what a module holds."""
