### This language, in itself.

language_name = Português do Brasil
