"""The sources whose weights come from recorded games: the votes and the talk."""
