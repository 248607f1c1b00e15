"""One module for each name of `tipoff eval`. `research.jobs` says what a module holds."""
